import { describe, expect, test } from "vitest";
import { hourMs } from "../../../src/protocol/time.ts";
import { call, context, message, now, psycheWith, useModels } from "../contexts.ts";

const threads = [{ id: 7, title: "The stray", state: "The shelter will take the puppy on Monday." }];

describe("notes on the persona's own side", () => {
  const models = useModels("openai");
  async function notes(theirs: string, own: string[], answer: object = {}) {
    models.server.inner({ theirMood: "fine", ...answer });
    const felt = { pleasure: 0, arousal: 0, dominance: 0 };
    const on = {
      ...context({ psyche: psycheWith({ life: { threads, cast: [], recent: [], behindMood: null } }) }),
      passages: [{ messages: [message(1, "user", theirs)], question: "", felt }],
      own: own.map((text, index) => message(index + 2, "persona", text)),
    };
    return models.provider().takeNotes?.(on, call());
  }

  test("what it said of itself is its own memory, and never the user's", async () => {
    const taken = await notes("I live in Leeds", ["Oh, you live in Leeds.", "I grew up on a tea farm."], {
      aboutMe: ["I grew up on a tea farm.", "I live in Leeds.", "I have a brother."],
      memories: [{ from: 1, text: "They grew up on a tea farm.", kind: "fact", importance: 0.6 }],
    });
    expect(taken?.memories).toMatchObject([{ about: "persona", text: "I grew up on a tea farm.", sources: [3] }]);
    expect(models.server.calls[0]?.prompt).toContain("<self>I grew up on a tea farm.</self>");
  });

  test.each([
    ["I'll tell you tomorrow.", 23],
    ["I'll let you know how it goes", 23],
    ["后天再告诉你", 47],
    ["I'll tell you what, that is odd.", null],
    ["Shall I tell you tomorrow?", null],
    ["我跟你说，今天好累", null],
    ["明天也不告诉你", null],
  ])("%j is a promise due in %s hours", async (said, hours) => {
    const promise = { content: expect.stringContaining("The vet"), dueAt: now + (hours ?? 0) * hourMs, promise: true };
    expect((await notes("and the puppy?", ["The vet sees him first.", said]))?.newPending).toMatchObject(
      hours ? [promise] : [],
    );
  });

  test("a thread is steered only by what both sides said", async () => {
    const settled = (text: string, matter = 7) => ({ settled: [{ matter, text }] });
    const steering = async (theirs: string, answer: object) =>
      (await notes(theirs, ["All right, I will keep the puppy."], answer))?.steering;
    const decided = "I will keep the puppy.";
    expect(await steering("keep the puppy!", settled(decided))).toEqual([{ thread: 7, decided }]);
    expect(await steering("nice weather", settled(decided))).toEqual([]);
    expect(await steering("keep the puppy!", settled(decided, 8))).toEqual([]);
    expect(await steering("keep the puppy!", settled("I am moving to Oslo."))).toEqual([]);
  });
});
