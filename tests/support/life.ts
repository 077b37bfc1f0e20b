/** Words that no other event has, so that none is dropped as a repeat and each can be traced. */
export function planner(feeling = (_n: number) => 0.3) {
  let count = 0;
  const written: string[] = [];
  const word = (n: number) => `zq${[...n.toString().padStart(5, "0")].map((digit) => "bcdfghjklm"[digit]).join("a")}o`;
  const event = () => {
    count += 1;
    const text = [0, 1, 2, 3, 4].map((place) => word(((count * 5 + place) * 7919) % 99_991)).join(" ");
    written.push(text);
    return { text, feeling: feeling(count) };
  };
  return { written, script: () => ({ events: Array.from({ length: 9 }, event) }) };
}

export const daysOf = (user, chat, query = "limit=200") => user.ok("GET", `${chat.path}/life?${query}`);
