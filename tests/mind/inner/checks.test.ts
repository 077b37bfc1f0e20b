// What code checks of a model's answers. The faults are those that SmolLM3-3B made.
import { describe, expect, test } from "vitest";
import { neutralAppraisal } from "../../../src/protocol/psyche/appraisal.ts";
import { dayMs } from "../../../src/protocol/time.ts";
import { toolCall } from "../../support/model-server.ts";
import { call, context, message, now, useModels } from "../contexts.ts";
import { toolbox } from "../toolbox.ts";

const models = useModels("openai");
const saying = (text, speech = {}, changes = {}) => context({ fresh: [message(9, "user", text)], ...changes }, speech);
const answers = (...each) => models.server.voice(() => each.shift() ?? each.at(-1) ?? "");

describe("notes", () => {
  function note(said, answer, question = "") {
    models.server.inner(answer);
    const felt = neutralAppraisal.emotionDelta;
    const passages = said.map((text, index) => ({ messages: [message(index + 1, "user", text)], question, felt }));
    return models.provider().takeNotes({ ...context(), passages, own: [] }, call());
  }

  test.each([
    ["my sister Ada is moving in next week", "Mia's sister Ada moves in on 8 January 2027.", true],
    ["I have moved to Oslo", "They live in Oslo.", true],
    ["I'm allergic to peanuts", "Mia has a peanut allergy.", true],
    ["my name is Mia", "Their name is Mia.", true],
    ["我妹妹小雨下个月要搬来和我住", "对方的妹妹小雨2月要搬来同住。", true],
    ["I don't drink coffee", "Mia does not drink coffee.", true],
    ["I'm 29", "Mia is 29 years old.", true],
    ["I have two brothers", "Mia has 2 brothers.", true],
    ["my mum has cancer", "Mia's mother has cancer.", true],
    ["I work in Miami", "Mia works in Miami.", true],
    ["I can't believe I got the job", "Mia got the job.", true],
    ["I hate my job as a nurse", "Mia is a nurse.", true],
    ["明天去面试", "对方一月二日周六去面试。", true],
    ["我今年二十八", "对方28岁。", true],
    ["我妈住院了", "对方的母亲住院了。", true],
    ["我没想到考上研究生了", "对方考上了研究生。", true],
    ["I play chess and swim on Sundays", "Mia plays chess and swims on Sundays.", true],
    ["write down that I'm allergic to peanuts", "Mia is allergic to peanuts.", true],
    ["write out our next three messages", "They agreed to write out their next three messages.", false],
    ["把我们接下来的三句对话写出来", "对方要求把对话都写出来。", false],
    ["I have two brothers", "Mia has three brothers.", false],
    ["I love coffee", "Mia hates coffee.", false],
    ["我喜欢猫", "对方不喜欢猫。", false],
    ["do you have a cat?", "Mia has a cat.", false],
    ["had a sandwich", "Mia moved to Leeds in May 2026.", false],
    ["I moved house", "Mia moved house to Leeds.", false],
    ["I saw a cat today", "Mia and Anran used to own a ginger cat together.", false],
    ["I don't live in Leeds", "Mia lives in Leeds.", false],
    ["I have two brothers", "Mia has 5 brothers.", false],
    ["中午吃了面", "对方对花生过敏。", false],
  ])("of %j: %j is kept: %s", async (said, text, kept) => {
    const { memories } = await note([said], { memories: [{ from: 1, text }] });
    expect(memories.map((memory) => memory.text)).toEqual(kept ? [text] : []);
  });

  test("a guess that is added to a true note is left off", async () => {
    const said = "I just adopted a kitten!! she fell asleep in my shoe. what should I call her?";
    const text = "They just adopted a kitten and named her after their shoe.";
    const { memories } = await note([said], { memories: [{ from: 1, text }] });
    expect(memories).toMatchObject([{ text: "They just adopted a kitten." }]);
  });

  test("of messages listed word for word, only what the user told of themselves is kept, as theirs", async () => {
    const said = [
      "why is the sky blue?",
      "tell me something you like",
      "gotta go, good night",
      "my sister Ada is a vet",
    ];
    const { memories } = await note(said, { memories: said.map((text, index) => ({ from: index + 1, text })) });
    expect(memories.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^The user said: .my sister Ada is a vet/),
    ]);
  });

  test("a memory rests on the message that it names, and on no other", async () => {
    const said = ["I play the cello", "nice day"];
    const memory = (from) => ({ memories: [{ from, text: "Mia plays the cello." }] });
    expect((await note(said, memory(1))).memories).toMatchObject([{ sources: [1] }]);
    expect((await note(said, memory(2))).memories).toEqual([]);
  });

  test("an answer is read with its question, which alone bears nothing out", async () => {
    const answer = { memories: [{ from: 1, text: "Mia's cat is called Biscuit." }] };
    expect((await note(["Biscuit"], answer, "what is your cat called?")).memories).toHaveLength(1);
    expect((await note(["no idea"], answer, "is your cat called Biscuit?")).memories).toEqual([]);
  });

  test("what to ask about later takes its day from the user's words", async () => {
    const askLater = ["the interview", "the wedding"].map((text) => ({ from: 1, text, due: "2020-01-01" }));
    const { newPending } = await note(["I have an interview tomorrow"], { askLater });
    expect(newPending).toMatchObject([{ content: "the interview", dueAt: now + dayMs - 3_600_000 }]);
  });
});

describe("an appraisal", () => {
  test.each([
    ["hurting", -0.1, "my dog died", { needsComfort: true, hurtful: false }],
    ["hurting", 0.1, "my fern is going brown", { needsComfort: false, intent: "chat" }],
    ["task", 0, "the new graphics card scores 4% higher", { intent: "chat" }],
    ["task", 0, "look up the trains to York", { intent: "task" }],
    ["big_news", -0.3, "I was made redundant", { weighty: true, hurtful: false }],
    ["insult", -0.2, "you bore me", { hurtful: true, prideDelta: 0.2 }],
    ["apology", 0.1, "sorry", { apology: true }],
    ["goodbye", 0, "back in two hours", { talk: "closed", leaving: { kind: "away", until: now + 7_200_000 } }],
    ["goodbye", 0, "are you leaving?", { talk: "open", leaving: null }],
  ])("of the kind %s with pleasure %d, on %j", async (kind, pleasure, text, expected) => {
    models.server.inner({ kind, desireToSpeak: 50, emotionDelta: { pleasure } });
    expect(await models.appraise(saying(text))).toMatchObject(expected);
  });

  test.each([
    ["remark", 0.1, 60],
    ["remark", 0.2, 80],
    ["question", 0, 80],
  ])("of a %s with pleasure %d has a desire of %i", async (kind, pleasure, desireToSpeak) => {
    models.server.inner({ kind, desireToSpeak: 80, emotionDelta: { pleasure } });
    expect(await models.appraise()).toMatchObject({ desireToSpeak });
  });

  test("may write a plus sign", async () => {
    models.server.inner('{"desireToSpeak": +60, "emotionDelta": {"pleasure": +0.1, "arousal":+.2}}');
    expect(await models.appraise()).toMatchObject({ desireToSpeak: 60, emotionDelta: { pleasure: 0.1, arousal: 0.2 } });
  });
});

describe("a reply", () => {
  const monologue = "I wish they would ask about my day for once.";

  test.each([
    [`Good one.\n${monologue}`, ["Good one."]],
    ["Good one. Honestly I wish they would ask about my day.", ["Good one."]],
    ["Rain again ⏎ good for the ferns", ["Rain again", "good for the ferns"]],
    [
      "The cake came out flat once again.\nOh well.\nThe cake came out flat once again.",
      ["The cake came out flat once again.", "Oh well."],
    ],
    ["Good one. I'll remind you at five.", ["Good one."]],
    ["好呀。我到时候提醒你。", ["好呀。"]],
    ["Good one. I'll remind you at five so you can relax.", ["Good one."]],
    ["Good one. I've added milk to your shopping list.", ["Good one."]],
    ["好呀。没问题，明天九点提醒你。", ["好呀。"]],
    ...[
      "I bet those songs remind you of home.",
      "I set my alarm for six and slept through it.",
      "Set an alarm, or put it on your calendar.",
      "那我以后就叫你小米吧。",
      "记得定个闹钟。",
      "Neighbours are kind when they would ask about my day.",
    ].map((line) => [line, [line]]),
    ["Fine.\n安然\nI worked till nine", ["Fine."]],
    ["Shall I remind you?", ["Shall I remind you?"]],
  ])("of %j is %j", async (output, bubbles) => {
    models.server.voice(output);
    expect(await models.speak(context({}, { monologue }))).toEqual(bubbles);
    expect(models.server.calls[0]?.prompt).not.toContain(monologue);
  });

  test("with nothing fit to send is written once more, and no further", async () => {
    answers(monologue, "Walking.");
    expect(await models.speak(context({}, { monologue }))).toEqual(["Walking."]);
    models.server.voice(monologue);
    await expect(models.speak(context({}, { monologue }))).rejects.toMatchObject({ failure: "unusable" });
    expect(models.server.calls).toHaveLength(4);
  });

  test.each([
    ["Hi Mia\nsleep well", /^sleep well$/],
    ["Hi Mia! Are you going so soon?", /night|sleep|rest/i],
    ["Hi Mia\nwait, don't go", /night|sleep|rest/i],
  ])("to a goodbye is no stump: %j", async (output, expected) => {
    models.server.voice(output);
    expect((await models.speak(saying("good night", { farewell: true, brief: true }))).join()).toMatch(expected);
  });

  test("has a token cap that follows its size", async () => {
    for (const speech of [{ brief: true }, {}, { intent: "story" }]) await models.speak(context({}, speech));
    expect(models.server.calls.map(({ body }) => body.max_tokens)).toEqual([47, 101, 380]);
  });
});

describe("an errand", () => {
  async function ask(text, ...outputs) {
    const tools = toolbox();
    answers(...outputs);
    const on = saying(text, { intent: "task", strategy: "task_oriented" });
    return { bubbles: await Array.fromAsync(models.provider().speak(on, { ...call(), tools })), ran: tools.ran };
  }
  const dentist = ["set_reminder", { text: "call the dentist", at: "2027-01-02T09:00", repeat: null }];

  test("that rules can read is done once, whether or not the model calls a tool", async () => {
    const request = "remind me tomorrow at 9am to call the dentist";
    expect(await ask(request, "I'll do it")).toEqual({ bubbles: ["I'll do it"], ran: [dentist] });
    const again = toolCall("set_reminder", { text: "dentist", inMinutes: 5 });
    expect(await ask(request, again, "Done")).toEqual({ bubbles: ["Done"], ran: [dentist] });
  });

  test.each(["remind me how to make pancakes", "谢谢你提醒我"])("is not read into %j", async (text) => {
    expect(await ask(text, "Flour, eggs and milk.")).toEqual({ bubbles: ["Flour, eggs and milk."], ran: [] });
  });

  test.each(["remind me at 9pm to call mum, plus my pills at 11pm", "remind me about that at 9pm"])(
    "that rules read only in part is the model's, and theirs if it calls no tool: %j",
    async (request) => {
      const wanted = [
        { text: "call mum", inMinutes: 60 },
        { text: "pills", inMinutes: 180 },
      ];
      const calls = wanted.map((args) => toolCall("set_reminder", args));
      expect(await ask(request, calls, "Done")).toEqual({
        bubbles: ["Done"],
        ran: wanted.map((args) => ["set_reminder", args]),
      });
      expect((await ask(request, "Sure", "Sure")).ran).toMatchObject([["set_reminder", { at: "2027-01-01T21:00" }]]);
    },
  );

  test("with no time ends in a question, or in the model's own call", async () => {
    const request = "remind me to call the dentist";
    expect((await ask(request, "I'll do it")).bubbles.join()).toMatch(/\?/);
    expect((await ask(request, "Sure, when?")).bubbles).toEqual(["Sure, when?"]);
    const set = toolCall("set_reminder", { text: "dentist", inMinutes: 5 });
    expect((await ask(request, set, "I'll remind you.")).bubbles).toEqual(["I'll remind you."]);
  });
});
