import { describe, expect, test } from "vitest";
import type { SleepContext } from "../../../src/mind/context.ts";
import { estimateTokens } from "../../../src/mind/prompt/tokens.ts";
import type { Memory } from "../../../src/protocol/chat/memory.ts";
import { call, chat, context, now, useModels, wires } from "../contexts.ts";

function memory(id: number, changes: Partial<Memory> = {}): Memory {
  return {
    ...{ id, kind: "episodic", about: "user", text: `Episode ${id}.`, subject: "", origin: "lived", at: now },
    ...{ importance: id / 100, impact: 0, intensity: 0, valence: 0, core: false, promise: false, pinned: false },
    ...{ sources: [], restsOn: [], recalls: 0, recalledAt: now, addedSeq: 0, retiredSeq: null, retiredAs: null },
    ...changes,
  };
}

describe.each(wires)("a sleep through %s", (wire) => {
  const models = useModels(wire);
  const history = chat(20, "hello");
  const memories = [memory(1), memory(2), memory(3, { pinned: true }), memory(4, { origin: "canon" }), memory(5)];
  function sleep(answer: string | object, changes: Partial<SleepContext> = {}) {
    models.server.inner(answer);
    const on = {
      ...context({ history, summary: "Old." }),
      leaving: history.slice(0, 10),
      memories,
      day: null,
      ...changes,
    };
    return models.provider().consolidate(on, call());
  }

  test("is one call, which sees what is leaving and keeps no key", async () => {
    const said = `key sk-ant-${"a1".repeat(20)}`;
    const answer = { summary: said, drowsy_thought: said, viewOfThem: said, reflections: { text: said, ids: 1 } };
    const kept = "key [redacted]";
    expect(await sleep(`\`\`\`json\n${JSON.stringify(answer)}\n\`\`\``)).toEqual({
      ...{ summary: kept, monologue: kept, impression: kept, merged: [], diary: "" },
      reflections: [{ text: kept, importance: 0.5, restsOn: [1] }],
    });
    expect(models.server.calls.map(({ prompt }) => prompt)).toEqual([
      expect.stringMatching(/Episode 1.*Old\..*#0 hello.*#9 hello/s),
    ]);
  });

  test("merges only lived, unpinned episodes, each once, and a reflection needs grounds", async () => {
    const drawn = (...lists: number[][]) =>
      lists.map((ids) => ({ text: `Drawn from ${ids.length === 1 ? "one" : "several"}`, ids }));
    const { merged, reflections } = await sleep({
      summary: "New.",
      merged: drawn([1, 3, 4, 99], [1, 2], [2, 5]),
      reflections: drawn([4, 99], [1, 99], [2, 3], [5]),
    });
    expect(merged).toMatchObject([{ text: "Drawn from several", replaces: [1, 2], importance: 0.02 }]);
    expect(reflections.map(({ restsOn }) => restsOn)).toEqual([[1], [2, 3]]);
  });

  test("what is drawn from memories names nobody that they do not", async () => {
    const invented = [{ text: "They met Ottoline in Leeds.", ids: [1, 2] }];
    expect(await sleep({ summary: "New.", merged: invented, reflections: invented })).toMatchObject({
      merged: [],
      reflections: [],
    });
  });

  test("with nothing leaving the summary stays, unless it is being rebuilt", async () => {
    expect((await sleep({ summary: "New." }, { leaving: [] })).summary).toBe("Old.");
    expect((await sleep({ summary: "New." }, { leaving: [], summary: "" })).summary).toBe("New.");
    expect((await sleep({ summary: "New." }, { leaving: [], summary: "", memories: [] })).summary).toBe("");
  });

  test.each([
    "zzz",
    "{}",
    '{"desireToSpeak":50,"innerMonologue":"Hm.","impression":"Kind."}',
    '{"drowsyThought":"No summary, though messages are leaving."}',
  ])("%s is unusable", async (answer) => {
    await expect(sleep(answer)).rejects.toMatchObject({ name: "ModelError", failure: "unusable" });
  });

  test("the prompt and the summary are bounded", async () => {
    const long = chat(200, "长".repeat(700));
    const many = Array.from({ length: 60 }, (_, id) => memory(id, { text: "事".repeat(500) }));
    const changes = { history: long, leaving: long.slice(0, 194), memories: many };
    const { summary } = await sleep({ summary: "往".repeat(2_000) }, changes);
    expect(estimateTokens(summary)).toSatisfy((tokens) => tokens > 350 && tokens <= 410);
    expect(estimateTokens(models.server.calls[0]?.prompt ?? "")).toSatisfy(
      (tokens) => tokens > 5_000 && tokens <= 8_000,
    );
  });
});
