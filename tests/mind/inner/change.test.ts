import { describe, expect, test } from "vitest";
import { readPersonas } from "../../../selfhost/build/personas.ts";
import type { VoiceContext } from "../../../src/mind/context.ts";
import { describeConvictions } from "../../../src/mind/presence.ts";
import { estimateTokens } from "../../../src/mind/prompt/tokens.ts";
import { ambivalence, brokenWords, knowingWords, mixWords } from "../../../src/mind/prompt/wording/convictions.ts";
import { firstMeeting } from "../../../src/mind/trial.ts";
import { directions } from "../../../src/mind/voice/wording/directions.ts";
import { verbatimFrom } from "../../../src/mind/voice/working-memory.ts";
import { BeliefEntry, KnowledgeEntry } from "../../../src/protocol/persona/convictions.ts";
import { neutralAppraisal } from "../../../src/protocol/psyche/appraisal.ts";
import type { KnowledgeState, Psyche } from "../../../src/protocol/psyche/psyche.ts";
import {
  call,
  changingPart,
  chat,
  context,
  message,
  psycheWith,
  recollection,
  persona as shipped,
  stablePart,
  useModels,
} from "../contexts.ts";

const models = useModels("openai");

const persona = {
  ...shipped,
  beliefs: [
    BeliefEntry.parse({
      id: "trust",
      statement: "People stay",
      value: 0.8,
      holding: "You lean on them.",
      doubting: "You keep a bag packed.",
    }),
  ],
  knowledge: [
    KnowledgeEntry.parse({
      id: "the_shop",
      state: "unaware",
      cue: "the shop's books",
      truth: "It is bankrupt",
      believes: "It is thriving",
      glimpse: "Letters are hidden",
    }),
  ],
  secrets: [
    { id: "cello", text: "I sold my mother's cello", after: { stage: "close" as const } },
    { id: "exam", text: "I failed the exam twice", after: { belief: "trust" } },
  ],
};

interface Inside {
  belief?: Partial<Psyche["beliefs"][number]>;
  state?: KnowledgeState;
  confided?: string[];
  guidance?: Partial<Psyche["guidance"]>;
}

function minded(
  { belief, state = "unaware", confided = [], guidance }: Inside = {},
  speech: Partial<VoiceContext["speech"]> = {},
) {
  const beliefs = [
    { id: "trust", statement: "People stay", value: 0.8, strain: 0, load: 0, broken: false, locked: false, ...belief },
  ];
  const held = describeConvictions(
    { beliefs, knowledge: [{ id: "the_shop", state, seq: null }], confided },
    persona,
    "en",
  );
  const psyche = psycheWith({ ...held, guidance: { ...psycheWith().guidance, ...guidance } });
  return context({ persona, psyche }, speech);
}

const torn = { main: "anger", second: "affection", intensity: 0.9, hotShare: 0.79, ambivalent: true } as const;
const cello = { kind: "secret", id: "cello" } as const;

describe("an appraisal", () => {
  function read(fields: object, on = minded()) {
    models.server.inner({ desireToSpeak: 50, ...fields });
    return models.appraise(on);
  }
  const full = {
    ...{ relevance: 0.9, desirability: -0.8, controllability: 0.1, novelty: 0.3, intensity: 0.7 },
    feelings: ["shame", "fear"],
    evidence: [{ belief: "trust", direction: -0.8, relevance: 1 }],
    newBelief: "I am only wanted when useful",
    knowing: [{ fact: "the_shop", to: "suspects" }],
  };

  test.each([
    [full, full],
    [{}, { evidence: null, desirability: null, intensity: null, feelings: [], knowing: [] }],
    [
      { evidence: null, desirability: "bad", intensity: null },
      { evidence: null, desirability: null, intensity: null },
    ],
    [
      { evidence: [], desirability: 0, intensity: 0 },
      { evidence: [], desirability: 0, intensity: 0 },
    ],
    [
      { feelings: "Anger, anger, envy, fear, joy", intensity: "70%" },
      { feelings: ["anger", "fear"], intensity: 0.7 },
    ],
    [
      {
        evidence: [
          { belief: "luck", direction: 1 },
          { belief: "Trust", direction: "against" },
          { belief: "trust", direction: 1 },
        ],
      },
      { evidence: [{ belief: "trust", direction: -1, relevance: 0.5 }] },
    ],
    [
      {
        knowing: [
          { fact: "moon", to: "aware" },
          { fact: "the_shop", to: "sure" },
          { fact: "the shop", to: "Partially aware" },
        ],
      },
      { knowing: [{ fact: "the_shop", to: "partially_aware" }] },
    ],
    [{ new_belief: "None." }, { newBelief: "" }],
  ])("%j is read as %j", async (given, expected) => {
    expect(await read(given)).toMatchObject(expected);
  });

  test("on a heartbeat changes nothing of this", async () => {
    const musing: VoiceContext = { ...minded(), fresh: [], occasion: { rule: "lull", topic: null } };
    expect(await read(full, musing)).toEqual({ ...neutralAppraisal, desireToSpeak: 50 });
  });

  test("asks about beliefs and facts only if there are some, and the message speaks of the persona", async () => {
    const asked = async (on: VoiceContext) => {
      const prompt = await models.prompt(on, "inner");
      const { properties } = models.server.calls.at(-1)?.body.response_format.json_schema.schema ?? {};
      return ["evidence", "newBelief", "knowing"].flatMap((field) => [
        prompt.includes(`- ${field}:`),
        field in properties,
      ]);
    };
    const blank = context({ psyche: psycheWith({ beliefs: [], knowledge: [] }) });
    const stirred = minded({ guidance: torn });
    expect(await asked(stirred)).toEqual(Array(6).fill(true));
    for (const other of [blank, { ...stirred, fresh: [message(1, "user", "the bus was late")] }])
      expect(await asked(other)).toEqual(Array(6).fill(false));
    const first = { ...stirred, psyche: { ...stirred.psyche, beliefs: [], knowledge: [] } };
    expect(await asked(first)).toEqual([false, false, true, true, false, false]);
    expect(await read(full, blank)).toMatchObject({ evidence: [], newBelief: full.newBelief, knowing: [] });
  });
});

describe("beliefs and feelings", () => {
  test.each([
    [{ value: 0.5 }, "you only just believe it. You lean on them."],
    [{ value: 0.49 }, "you cannot quite believe it. You keep a bag packed."],
    [{ value: 0.275, broken: true }, `you doubt it. You keep a bag packed. ${brokenWords.doubting}`],
    [{ id: "learnt", value: 0.9 }, "you are sure of it. Speak as someone who takes it to be true."],
  ])("%j reaches the voice in words", async (belief, words) => {
    expect(stablePart(await models.prompt(minded({ belief })))).toContain(`<quote>People stay</quote>: ${words}\n`);
  });

  test("strain, feeling and a small drift leave the stable part alone", async () => {
    const calm = await models.prompt(minded());
    const upset = await models.prompt(minded({ belief: { value: 0.78, strain: 0.4 }, guidance: torn }));
    expect(stablePart(upset)).toBe(stablePart(calm));
    expect(calm).not.toContain(mixWords[0]);
    for (const words of [
      "touchy on this point: <quote>People stay",
      "intensely angry, and under that fond",
      ambivalence,
      mixWords[2],
    ])
      expect(changingPart(upset)).toContain(words);
    expect(changingPart(upset)).not.toMatch(/\d\.\d/);
  });

  test("a crisis gets neither channel, and no denial", async () => {
    const inside = { belief: { value: 0.2, broken: true, load: 0.4 }, state: "denies", guidance: torn } as const;
    const cold = /bag packed|People stay|angry|admit nothing|Feeling leads/g;
    expect(new Set((await models.prompt(minded(inside))).match(cold)).size).toBe(5);
    expect((await models.prompt(minded(inside, { crisis: true }))).match(cold)).toBeNull();
  });
});

describe("knowledge", () => {
  const parts = /shop's books|bankrupt|thriving|Letters/g;

  test.each([
    ["unaware", [], null],
    ["forgot", [], null],
    ["misbelieves", ["thriving"], ["thriving"]],
    ["suspects", ["Letters"], ["Letters"]],
    ["partially_aware", ["Letters"], ["Letters"]],
    ["denies", [], ["shop's books"]],
    ["overwhelmed", ["bankrupt"], ["bankrupt"]],
    ["aware", ["bankrupt"], ["bankrupt"]],
  ] as const)("of a fact in the state %s, each model has only its part", async (state, inner, voice) => {
    expect((await models.prompt(minded({ state }), "inner")).match(parts)).toEqual(["shop's books", ...inner]);
    const spoken = await models.prompt(minded({ state }));
    expect(spoken.match(parts)).toEqual(voice);
    if (voice) expect(stablePart(spoken)).toContain(knowingWords[state]);
  });

  test("to the voice, a false belief reads exactly as the truth", async () => {
    const misled = await models.prompt(minded({ state: "misbelieves" }));
    expect(misled.replace("thriving", "bankrupt")).toBe(await models.prompt(minded({ state: "aware" })));
  });

  test("no prompt has an arc, an unknown fact or an untold secret, not even the thought of telling it", async () => {
    const on = minded({ belief: { broken: true, strain: 1 }, guidance: torn });
    await models.speak(on);
    await models.appraise({ ...on, fresh: [], occasion: { rule: "longing", topic: cello } });
    models.server.inner({ drowsyThought: "Sleepy." });
    await models.provider().consolidate({ ...on, leaving: [], memories: [], day: null }, call());
    const leaks = /oscillat|sudden.jump|gradual.shift|plateau|bankrupt|cello|exam twice/i;
    expect(models.server.calls.map(({ prompt }) => leaks.exec(prompt))).toEqual([null, null, null]);
  });
});

describe("a secret", () => {
  test.each([{ cause: "reply" }, { cause: "reply", awayDays: 3 }, { cause: "opener" }] as const)(
    "is told whole in %j, and alone",
    async (speech) => {
      const said = [...[1, 2, 3, 4, 5, 6, 7, 8].map((n) => `this is hard to say, try ${n}`), "I sold her cello"];
      models.server.voice(said.join("\n"));
      const bubbles = await models.speak(minded({ confided: ["cello"] }, { ...speech, topic: cello, brief: true }));
      expect([bubbles.length, bubbles.join("\n")]).toEqual([3, said.join("\n")]);
      const prompt = models.server.calls.at(-1)?.prompt ?? "";
      expect(prompt).toContain(`${directions.secret} <quote>I sold my mother's cello</quote>`);
      expect(prompt.match(/cello|exam twice|one bubble of a few|a line or two/g)).toEqual(["cello"]);
    },
  );

  test("once told, is known to be told", async () => {
    expect(stablePart(await models.prompt(minded({ confided: ["cello"] })))).toMatch(/confided.*\n- <quote>I sold/);
  });

  test("is not told in a crisis", async () => {
    expect(await models.prompt(minded({}, { topic: cello, crisis: true }))).not.toContain("cello");
  });
});

test.each(readPersonas("personas"))(
  "the prompts of $id fit the least budget, however full the chat",
  async (persona) => {
    const { beliefs, knowledge } = firstMeeting(persona).psyche;
    const recalled = Array.from({ length: 40 }, (_, id) =>
      recollection(id, "事".repeat(60), { why: id < 32 ? "core" : "cue" }),
    );
    for (const language of ["en", "zh-CN"]) {
      for (const text of ["hi", "长".repeat(7_000)]) {
        const on = context({
          ...{
            persona,
            recalled,
            promptTokens: 6_000,
            summary: "往".repeat(900),
            history: chat(200, "今天下班路过菜市场"),
          },
          user: { ...context().user, language },
          psyche: psycheWith({ beliefs, knowledge }),
          fresh: [message(10_000, "user", text)],
        });
        const from = verbatimFrom({ ...on, recalled: [] });
        const promised = on.history.filter(({ at }) => at >= from);
        for (const role of ["inner", "voice"] as const) {
          const prompt = await models.prompt(on, role);
          expect(estimateTokens(prompt)).toBeLessThanOrEqual(6_000);
          expect(promised.filter((each) => !prompt.includes(each.text))).toEqual([]);
        }
      }
    }
  },
);
