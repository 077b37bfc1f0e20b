import { expect, test } from "vitest";
import { readNotes } from "../../../src/mind/inner/notes/read.ts";
import { context, message } from "../contexts.ts";

function noted(said, claims, known = [], own = []) {
  const felt = { pleasure: 0, arousal: 0, dominance: 0 };
  const passages = [{ messages: [message(9, "user", said)], question: "", felt }];
  const on = { ...context(), passages, own, relationship: { backstory: "", turningPoints: known } };
  const output = { text: JSON.stringify({ turningPoints: claims }), toolCalls: [] };
  return readNotes(output, on).turningPoints.map(({ kind, text }) => `${kind}: ${text}`);
}

test.each([
  ["you can call me “Bean”", "nickname", "Bean", "user_nickname: Bean"],
  ["can I call you Sprout?", "nickname", "Sprout", "persona_nickname: Sprout"],
  ["以后就叫你小太阳吧", "nickname", "「小太阳」", "persona_nickname: 小太阳"],
  ["要不你叫我豆豆好不好", "nickname", "豆豆", "user_nickname: 豆豆"],
  ["I think I'm falling for you", "confession", "falling for you", "confession: I think I'm falling for you"],
  ["我好像有點喜歡你", "confession", "喜欢你", "confession: 我好像有點喜歡你"],
  ["我不知道怎么说但我特别喜欢你", "confession", "特别喜欢你", "confession: 我不知道怎么说但我特别喜欢你"],
  ["其实我一直没敢告诉家里我辞职了", "confidence", "我辞职了", "confidence: 其实我一直没敢告诉家里我辞职了"],
])("%s is a turning point", (said, kind, words, found) => {
  expect(noted(said, [{ kind, words }])).toEqual([found]);
});

test.each([
  ["good evening, how are the ferns", "confession", "I love you"],
  ["I love ferns", "confession", "I love ferns"],
  ["I don't love you", "confession", "love you"],
  ["我喜欢你的头像", "confession", "喜欢你"],
  ["我才不喜欢你", "confession", "喜欢你"],
  ["my cat is called Mochi", "nickname", "Mochi"],
  ["don't call me Bean", "nickname", "Bean"],
  ["别叫我豆豆", "nickname", "豆豆"],
  ["call me Bean", "nickname", "Beanie"],
  ["call me Bean", "nickname", ""],
  ["I'm tired", "confidence", "I'm tired"],
  ["the new graphics card scores higher in benchmarks", "confidence", "graphics card"],
])("%s is no %s", (said, kind, words) => {
  expect(noted(said, [{ kind, words }])).toEqual([]);
});

test.each([
  ["别再叫我豆豆了", ["user_nickname: "]],
  ["不要这样叫我", ["user_nickname: "]],
  ["don't call me that", ["user_nickname: "]],
  ["don't call me tomorrow", []],
])("after a nickname, %s needs no model", (said, found) => {
  expect(noted(said, [], [{ kind: "user_nickname", at: 0, text: "豆豆" }])).toEqual(found);
});

test("the persona can coin a nickname, but its own fondness is no confession", () => {
  const own = [message(8, "persona", "I love you. I'm calling you Bean")];
  const claims = [
    { kind: "nickname", words: "Bean" },
    { kind: "confession", words: "I love you" },
  ];
  expect(noted("fine by me", claims, [], own)).toEqual(["user_nickname: Bean"]);
});
