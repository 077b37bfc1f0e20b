/** A number from 0 up to 1. It depends only on its arguments, so a replay or a fork rolls the same dice. */
export function chance(seed: number, ...keys: (string | number)[]): number {
  // FNV-1a, then MurmurHash3's finaliser, so that keys which differ in their last character roll far apart.
  let hash = 0x811c9dc5;
  for (const character of [seed, ...keys].join(" ")) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** Turns a roll into a whole number from `low` to `high`, both included. */
export function between(low: number, high: number, roll: number): number {
  return low + Math.floor(roll * (high - low + 1));
}
