import { expect, test } from "vitest";
import { anran, chatWith, day, insult, shipped } from "./chat.ts";

const kinds = (chat) => chat.state.turningPoints.map(({ kind }) => kind);

test("a head start is a floor, and can be taken back", () => {
  const chat = chatWith(anran, { affinity: 0.1 });
  const start = (stage) => {
    chat.input({ type: "head_start", stage });
    return chat.view().affinity;
  };
  expect(start("special").stage).toBe("special");
  expect(start("familiar").stage).toBe("familiar");
  expect(start("stranger")).toEqual({ stage: "stranger", value: expect.closeTo(0.1) });
  expect(chat.state.trust.furthestStage).toBe("stranger");

  const old = chatWith(anran, { affinity: 0.9 });
  old.input({ type: "head_start", stage: "familiar" });
  expect(old.view().affinity.value).toBe(0.9);
});

test("a head start earns no secret for a week", () => {
  const chat = chatWith(shipped.anran, { muted: true });
  chat.input({ type: "head_start", stage: "close" });
  for (let days = 0; days < 9; days++) {
    if (days === 7) expect(kinds(chat)).toEqual([]);
    chat.hear(95);
    chat.wait(day / 24);
    chat.hear(95);
    chat.wait(day - day / 24);
  }
  expect(kinds(chat)).toContain("secret");
});

test("one sharp word is no quarrel, nor is lashing out in a crisis, and a late sorry mends nothing", () => {
  const chat = chatWith(anran);
  chat.hear(90, insult);
  chat.hear(90, { apology: true });
  chat.hear(90, insult, { crisis: true });
  expect(kinds(chat)).toEqual([]);
  chat.wait(day);
  for (let times = 0; times < 4; times++) chat.hear(90, insult);
  chat.wait(4 * day);
  chat.hear(90, { apology: true });
  expect(kinds(chat)).toEqual(["quarrel"]);
});

test("a new stage and a first confidence are marked once, and endless quarrels push out neither", () => {
  const chat = chatWith(anran, { affinity: 0.299 });
  chat.hear(90);
  for (let days = 0; days < 20; days++) {
    const turningPoints = [{ kind: "confidence", at: chat.now, text: `number ${days}` }];
    chat.input({ type: "noted", newPending: [], impression: "", perceivedMood: "", turningPoints });
    for (const appraisal of [insult, insult, { apology: true }]) chat.hear(90, appraisal);
    chat.wait(day);
  }
  expect(chat.state.turningPoints.slice(0, 2)).toMatchObject([{ stage: "familiar" }, { text: "number 0" }]);
  expect(chat.state.turningPoints).toHaveLength(2 + 8 + 8);
});
