import { readPersonas } from "../../selfhost/build/personas.ts";
import { initialState, nextWake, setupOf, step, view } from "../../src/engine/index.ts";
import { defaultPreferences } from "../../src/protocol/account/account.ts";
import { PersonaFile } from "../../src/protocol/persona/persona.ts";
import { neutralAppraisal, noCues } from "../../src/protocol/psyche/appraisal.ts";

export const minute = 60_000;
export const day = 24 * 60 * minute;
export const start = Date.UTC(2027, 0, 4, 12);

const persona = (
  [openness, conscientiousness, extraversion, agreeableness, neuroticism],
  attachment,
  silence,
  brief,
  decayRate,
) => ({
  traits: { openness, conscientiousness, extraversion, agreeableness, neuroticism },
  attachment,
  thresholds: { silence, brief },
  decayRate,
});

export const xiaowei = persona([70, 45, 85, 75, 80], "anxious", 10, 25, 0.03);
export const luchen = persona([80, 70, 20, 35, 55], "avoidant", 55, 75, 0.15);
export const anran = persona([60, 65, 55, 80, 25], "secure", 30, 45, 0.1);

export const pad = (pleasure, arousal = 0, dominance = 0) => ({ pleasure, arousal, dominance });
export const insult = { emotionDelta: pad(-0.2, 0.15, -0.1), hurtful: true };

/** The personas as they are shipped, with their drives and routines. */
export const shipped = Object.fromEntries(readPersonas("personas").map((persona) => [persona.id, persona]));
const plain = {
  id: "plain",
  ...PersonaFile.parse({
    name: "Plain",
    traits: anran.traits,
    history: "None.",
    greeting: ["Hi."],
    // Set, so that no formula couples them.
    drives: {},
    openers: { urgencyThreshold: 70, voicesInsecurity: false },
  }),
};

/** Drives the engine as a chat does, with models that answer at once. */
export function chatWith(
  numbers,
  { affinity = 0, acquainted = true, at = start, gentleServer = false, ...preferences } = {},
) {
  const operator = { heartbeatSeconds: 60, gentleMode: gentleServer };
  const setup = (changes) =>
    setupOf({ ...plain, ...numbers }, { ...defaultPreferences, ...preferences, ...changes }, operator);
  const chat = {
    now: at,
    state: initialState(setup(), { at, affinity, acquainted }),
    seq: 0,
    speeches: [],
    thoughts: [],
    musings: [],
    sleeps: [],
    milestones: [],
    wakes: 0,
    voiceWorks: true,
    openers: () => chat.speeches.filter(({ cause }) => cause === "opener"),
    change: (changes) => chat.input({ type: "configure", setup: setup(changes) }),
    input(input) {
      const { state, effects } = step(chat.state, { at: chat.now, ...input });
      chat.state = state;
      for (const { type, thought, speech, occasion, milestone } of effects) {
        if (milestone) chat.milestones.push(milestone);
        if (type === "sleep") chat.sleeps.push(chat.now);
        if (thought) chat.thoughts.push({ ...thought, at: chat.now });
        if (occasion) {
          chat.musings.push({ ...occasion, at: chat.now });
          chat.input({ type: "heartbeat", appraisal: { ...neutralAppraisal, innerMonologue: "hm" } });
        }
        if (speech && !chat.voiceWorks) chat.input({ type: "unsaid" });
        else if (speech) {
          chat.speeches.push({ ...speech, at: chat.now });
          chat.input({ type: "spoke" });
          chat.input({ type: "finished" });
        }
      }
      return effects;
    },
    /** Gives the thought. */
    hear(desireToSpeak, appraisal = {}, cues = {}, more = false) {
      chat.seq += 1;
      const effects = chat.input({
        type: "message",
        span: { from: chat.seq, to: chat.seq },
        messages: 1,
        excerpt: `message ${chat.seq}`,
        appraisal: { ...neutralAppraisal, desireToSpeak, ...appraisal },
        appraiser: "model",
        cues: { ...noCues, ...cues },
        more,
        crowded: appraisal.crowded ?? false,
      });
      return effects.find(({ type }) => type === "think").thought;
    },
    wait(ms) {
      const end = chat.now + ms;
      for (let at = nextWake(chat.state); at !== null && at <= end; at = nextWake(chat.state)) {
        chat.now = Math.max(chat.now, at);
        chat.input({ type: "wake" });
        if (++chat.wakes > 10_000) throw new Error("the chat never settles");
      }
      chat.now = end;
    },
    view: (after = 0) => view(chat.state, chat.now + after),
  };
  return chat;
}
