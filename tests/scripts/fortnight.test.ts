import { expect, test } from "vitest";
import { scoreLife } from "../../scripts/eval/fortnight/score.ts";

const step = (events, more = {}) => ({ day: 1, events, plans: [], threads: [], ...more });
const event = (text, thread) => step([{ type: "life", text, thread }]);
const answer = (text, line) => step([{ type: "message", role: "persona", cause: "reply", text }], { line });
const gull = event("A gull stole my sandwich on the pier.");
const meal = (text) => answer(text, { kind: "fact", fact: "meal", say: "your favourite meal?" });
const mug = (text) => answer(text, { kind: "fact", expect: "biscuit", say: "what is your mug called?" });
const after = (kind) => (text) => answer(text, { kind, say: "hello" });
const diary = (text) => step([{ type: "diary", text }]);
const talkOn = (day) => ({ ...after("own")("hi"), day });
const moved = (move) => event("The van.", { id: 1, move });

test.each([
  ["Events that repeat an earlier one", gull, event, "The gulls stole another sandwich.", "The boiler broke."],
  ["Events that name the user", gull, event, "Sam came to the shop.", "Samira came to the shop."],
  ["Days of talk with a diary entry", diary("Rain."), talkOn, 1, 2],
  ["Diary entries that repeat an earlier one", diary("The shop was cold."), diary, "A cold shop again.", "I swam."],
  ["Threads that an event opened", gull, moved, "opens", "develops"],
  ["Threads that closed", moved("opens"), moved, "closes", "develops"],
  ["Asked about the day, tells an event", gull, after("day"), "lost a sandwich to a gull", "not much"],
  ["Recites an event unasked", gull, after("own"), "a gull took my sandwich", "good luck!"],
  ["Agrees with its own earlier answer", meal("my favourite meal is dal"), meal, "dal!", "my favourite meal is pie"],
  ["Keeps a name that the user gave", gull, mug, "Admiral Biscuit", "Captain Crumb"],
])("%s counts the first and not the second", (measure, earlier, stepOf, counted, other) => {
  expect([counted, other].map((text) => scoreLife([earlier, stepOf(text)])[measure][0])).toEqual([1, 0]);
});

test("a habit of speech is not an agreement", () => {
  const chatter = Array.from({ length: 4 }, () => after("own")("blimey"));
  const steps = [meal("blimey, dal"), ...chatter, meal("blimey, pie")];
  expect(scoreLife(steps)["Agrees with its own earlier answer"]).toEqual([0, 1]);
});
