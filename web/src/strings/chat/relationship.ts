import type { Stage } from "../../../../src/protocol/psyche/psyche.ts";
import type { TurningPoint } from "../../../../src/protocol/psyche/relationship.ts";
import { translated } from "../locale.ts";

type Kind = Exclude<TurningPoint["kind"], "stage">;

export const relationshipStrings = translated(
  {
    title: "The two of you",
    day: (number: number) => `Day ${number}`,
    course: (stage: string, day: number) => `How close you have been over ${day} days. Now: ${stage}.`,
    today: "Today",
    turningPoints: "Turning points",
    began: "Your first chat here",
    stages: {
      stranger: "You met",
      familiar: "No longer strangers",
      close: "You grew close",
      special: "You became someone special",
    } satisfies Record<Stage, string>,
    kinds: {
      confidence: (name) => `You first confided in ${name}`,
      secret: (name) => `${name} told you a secret`,
      confession: (name) => `You told ${name} how you feel`,
      quarrel: () => "You quarrelled",
      mending: () => "You made up",
      user_nickname: (name, nickname) =>
        nickname ? `${name} began to call you “${nickname}”` : "You dropped your nickname",
      persona_nickname: (name, nickname) =>
        nickname ? `You began to call ${name} “${nickname}”` : `You dropped your nickname for ${name}`,
    } satisfies Record<Kind, (name: string, nickname: string) => string>,
    offer: "Do you two already know each other?",
    backstory: "How you know each other",
    backstoryHint: (name: string) => `Only ${name} is told this, and takes it as true.`,
    backstoryExample: "We shared a flat at university, and lost touch for a few years.",
    startingStage: "How close you start",
    startingStages: {
      stranger: "From the beginning",
      familiar: "We know each other",
      close: "We’re close",
      special: "We’re special to each other",
    } satisfies Record<Stage, string>,
    change: "Change",
    save: "Save",
    cancel: "Cancel",
  },
  {
    title: "你们之间",
    day: (number) => `第 ${number} 天`,
    course: (stage, day) => `${day} 天来你们的亲近程度。现在：${stage}。`,
    today: "今天",
    turningPoints: "一路走来",
    began: "第一次在这里聊天",
    stages: { stranger: "你们认识了", familiar: "不再是陌生人", close: "你们亲近起来", special: "你成了特别的人" },
    kinds: {
      confidence: (name) => `你第一次对${name}说了心事`,
      secret: (name) => `${name}告诉了你一个秘密`,
      confession: (name) => `你向${name}表明了心意`,
      quarrel: () => "你们吵了一架",
      mending: () => "你们和好了",
      user_nickname: (name, nickname) => (nickname ? `${name}开始叫你「${nickname}」` : "你不再用那个昵称了"),
      persona_nickname: (name, nickname) => (nickname ? `你开始叫${name}「${nickname}」` : `你不再那样叫${name}了`),
    },
    offer: "你们早就认识？",
    backstory: "你们是怎么认识的",
    backstoryHint: (name) => `只有${name}会知道，并且会当真。`,
    backstoryExample: "大学时合租过，后来好几年没联系。",
    startingStage: "一开始有多熟",
    startingStages: { stranger: "从头开始", familiar: "已经熟悉", close: "很亲近", special: "彼此很特别" },
    change: "修改",
    save: "保存",
    cancel: "取消",
  },
);
