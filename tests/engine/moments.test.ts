import { describe, expect, test } from "vitest";
import { chatWith, day, insult, luchen, minute, shipped } from "./chat.ts";

const hour = 60 * minute;
const evening = Date.UTC(2027, 0, 4, 19);
const withXiaowei = () => chatWith(shipped.xiaowei, { at: evening });

describe("what fits the moment", () => {
  test("an insult is not chased, and the next opener is about it", () => {
    const chat = withXiaowei();
    chat.hear(80, insult);
    chat.wait(23 * hour);
    expect(chat.openers()).toMatchObject([{ rule: "longing", topic: { kind: "aftermath" }, atmosphere: "sore" }]);
  });

  test("an apology clears the air", () => {
    const chat = withXiaowei();
    chat.hear(80, insult);
    chat.hear(80);
    chat.hear(80, { apology: true });
    expect(chat.speeches.map(({ atmosphere }) => atmosphere)).toEqual(["sore", "sore", null]);
  });

  test("somebody who comes back in tears gets no saved question and no care line", () => {
    const chat = chatWith(shipped.anran, { at: evening, dailyOpeners: 0 });
    chat.hear(80, { newPending: [{ content: "the book", urgency: 30, dueAt: null, yearly: false }] });
    chat.wait(4 * day);
    chat.hear(80, { userEmotion: { kind: "sadness", intensity: 0.6 } });
    chat.hear(80);
    expect(chat.speeches.slice(1)).toMatchObject(Array(2).fill({ topic: null, atmosphere: "troubled" }));
    expect(chat.view().day.care).toBeNull();
  });
});

describe("the user's rhythm", () => {
  test("left in mid-talk every evening, 小唯 chases less, at other times, and seldom doubts", () => {
    const chat = withXiaowei();
    for (let n = 0; n < 28; n++) {
      chat.hear(80);
      chat.wait(day);
    }
    const firsts = chat.openers().filter(({ topic }) => topic.attempt === 1);
    const minutes = firsts.map(({ at }) => Math.round(((at - evening) % day) / minute));
    expect(minutes[0]).toBe(3);
    expect(minutes.length).toBeLessThan(18);
    expect(new Set(minutes).size).toBeGreaterThan(3);
    expect(chat.openers().filter(({ insecure }) => insecure).length).toBeLessThanOrEqual(2);
  });

  test("a user who takes twenty minutes over each message is soon left to it", () => {
    const chat = chatWith(shipped.xiaowei, { at: evening, quietHours: null, dailyOpeners: 20 });
    for (let n = 0; n < 12; n++) {
      chat.hear(80);
      chat.wait(20 * minute);
    }
    expect(chat.openers().map(({ at }) => (at - evening) / minute)).toEqual([3, 18]);
  });
});

describe("reserve", () => {
  test("trying again in earnest counts for the user, and a real question gets a whole answer", () => {
    const chat = chatWith(luchen);
    chat.hear(50);
    expect(chat.hear(52, {}, { question: true })).toMatchObject({ rule: "guarded", compared: { desire: 57 } });
    chat.wait(minute);
    expect(chat.speeches).toMatchObject([{ brief: false }]);
  });

  test("the same message is put off on the first day, and answered at once after a week of them", () => {
    const chat = chatWith(luchen);
    const actions = Array.from({ length: 21 }, (_, n) => {
      chat.wait(n % 3 ? 2 * minute : day);
      return chat.hear(82).action;
    });
    expect(actions.slice(0, 3)).toEqual(Array(3).fill("reply_delayed"));
    expect(actions.slice(-3)).toEqual(Array(3).fill("reply_now"));
  });
});
