const maxWeight = 150;

/** In hundredths of a token. Errs high: a Chinese character can take more than one token, and an emoji several. */
function weightOf(unit: number): number {
  if (unit >= 0xd800 && unit <= 0xdfff) return maxWeight;
  if (unit >= 0x800) return 125;
  const isLetter = (unit >= 0x41 && unit <= 0x5a) || (unit >= 0x61 && unit <= 0x7a);
  return isLetter || unit === 0x20 ? 30 : 70;
}

export function estimateTokens(text: string): number {
  let weight = 0;
  for (let index = 0; index < text.length; index++) weight += weightOf(text.charCodeAt(index));
  return Math.ceil(weight / 100);
}

/** How many UTF-16 units fit, counted from `start` in the direction of `step`. */
function unitsWithin(text: string, tokens: number, start: number, step: 1 | -1): number {
  let units = 0;
  for (let left = 100 * tokens; units < text.length; units++) {
    left -= weightOf(text.charCodeAt(start + step * units));
    if (left < 0) break;
  }
  return units;
}

/** Cuts out the middle, since people put the point at the start or the end. */
export function truncateMiddle(text: string, maxTokens: number): string {
  if (text.length * maxWeight <= 100 * maxTokens || unitsWithin(text, maxTokens, 0, 1) === text.length) return text;
  const head = text.slice(0, unitsWithin(text, maxTokens / 2, 0, 1));
  const tail = text.slice(text.length - unitsWithin(text, maxTokens / 2, text.length - 1, -1));
  // Either cut may have fallen inside an emoji.
  return `${head} […] ${tail}`.replace(/\p{Surrogate}/gu, "");
}

export function firstWithin(items: string[], maxTokens: number): string[] {
  let left = maxTokens;
  return items.filter((item) => {
    left -= estimateTokens(item);
    return left >= 0;
  });
}

export function lastWithin(items: string[], maxTokens: number): string[] {
  return firstWithin(items.toReversed(), maxTokens).reverse();
}
