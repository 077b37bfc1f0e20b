import type { Action, Rule, WishKind } from "../../../../src/protocol/psyche/psyche.ts";
import { translated } from "../locale.ts";

/** The numbers that a rule compared. */
type Compared = Record<string, number>;

/** Drives run from 0 to 1, and are shown on the same scale as the desire to speak. */
export const outOf100 = (drive = 0): number => Math.round(drive * 100);

const wanted = ({ desire, day }: Compared): string =>
  `wanted to speak: ${desire}${day ? ` (the day ${day > 0 ? "added" : "took"} ${Math.abs(day)})` : ""}`;
const fellShort = (compared: Compared): string => `${wanted(compared)}, needs ${compared.silence}`;

const enRules: Record<Rule, (compared: Compared) => string> = {
  crisis: () => "you may be in danger, and that comes before everything",
  safety_check: () => "what you said was worrying, and worth a question",
  comfort: () => "you seemed to need someone",
  task: () => "you asked for help or gave an errand",
  goodbye: () => "you said goodbye, and may go in peace",
  flooded: (c) => `${wanted(c)}, but too stirred up (${c.arousal}, can bear ${c.arousalLimit})`,
  probe: () => "you asked about the silence",
  weighty: () => "this mattered too much to pass over",
  low_desire: fellShort,
  first_message: (c) => `${fellShort(c)}, but it was your first message`,
  back_after_a_day: (c) => `${fellShort(c)}, but you had been away`,
  three_silences: (c) => `${fellShort(c)}, but three silences are enough`,
  lukewarm: (c) => `${wanted(c)}, needs ${c.brief} to say more`,
  urgent: (c) => `${wanted(c)}, and it couldn’t wait (urgency ${c.urgency})`,
  eager: (c) => `${wanted(c)}, enough to drop the guard`,
  guarded: (c) => `${wanted(c)}, but won’t be seen to hurry`,
  busy: (c) => `${wanted(c)}, but in the middle of something`,
  willing: (c) => `${wanted(c)}, needs ${c.brief}`,
  owed: () => "calmer now, and still owed you an answer",
  gathering: () => "you were still writing, so waited for the rest",
  lull: () => "the talk went quiet, and the mind wandered",
  missing: () => "began to miss you, and kept it in",
  activity: () => "found something to do instead of writing",
  sleep: () => "slept on it, and sorted the day’s memories",
  longing: (c) => `missed you: ${outOf100(c.connection)}, needs ${outOf100(c.needed)}`,
  follow_up: () => "remembered something you had said",
  greeting: () => "remembered what day it is",
  chase: () => "no answer came, and the waiting got too much",
  news: () => "something happened, and you came to mind",
  switched_off: () => "you have switched that off",
  muted: () => "you have muted everyone",
  user_away: () => "you aren’t free",
  quiet_hours: () => "it’s your quiet hours",
  daily_cap: () => "that’s enough for one day",
  cooldown: () => "it’s too soon after the last time",
  spacing: () => "you haven’t answered the last one",
  saved_for_plan: () => "is saving the last try for something you have coming up",
};

const zhWanted = ({ desire, day }: Compared): string =>
  `想说话：${desire}${day ? `（今天的经历${day > 0 ? "加" : "减"}了 ${Math.abs(day)}）` : ""}`;
const zhFellShort = (compared: Compared): string => `${zhWanted(compared)}，需要 ${compared.silence}`;

const zhRules: typeof enRules = {
  crisis: () => "你可能有危险，这比什么都要紧",
  safety_check: () => "你的话让人担心，得问一句",
  comfort: () => "你好像需要有人陪",
  task: () => "你有事相问或相托",
  goodbye: () => "你道了别，就让你安心走",
  flooded: (c) => `${zhWanted(c)}，但心里太乱（${c.arousal}，只受得住 ${c.arousalLimit}）`,
  probe: () => "你问起了刚才的沉默",
  weighty: () => "这句话分量太重，不能不接",
  low_desire: zhFellShort,
  first_message: (c) => `${zhFellShort(c)}，但这是你的第一句话`,
  back_after_a_day: (c) => `${zhFellShort(c)}，但你好久没来了`,
  three_silences: (c) => `${zhFellShort(c)}，但已经沉默了三次`,
  lukewarm: (c) => `${zhWanted(c)}，多说几句需要 ${c.brief}`,
  urgent: (c) => `${zhWanted(c)}，而且等不得（紧迫 ${c.urgency}）`,
  eager: (c) => `${zhWanted(c)}，顾不上矜持了`,
  guarded: (c) => `${zhWanted(c)}，但不想显得太急`,
  busy: (c) => `${zhWanted(c)}，但手头正忙`,
  willing: (c) => `${zhWanted(c)}，需要 ${c.brief}`,
  owed: () => "平静下来了，还欠你一个回答",
  gathering: () => "你还没说完，先等等下文",
  lull: () => "话停了，心思飘了一会儿",
  missing: () => "有点想你了，没说出口",
  activity: () => "没来找你，给自己找了点事做",
  sleep: () => "睡了一觉，把这一天的记忆理了理",
  longing: (c) => `想你：${outOf100(c.connection)}，需要 ${outOf100(c.needed)}`,
  follow_up: () => "惦记着你提过的事",
  greeting: () => "记得今天是什么日子",
  chase: () => "一直没等到回音，等不住了",
  news: () => "遇上点事，想跟你说",
  switched_off: () => "你关掉了主动消息",
  muted: () => "你开了全部静音",
  user_away: () => "你现在不方便",
  quiet_hours: () => "现在是你的免打扰时段",
  daily_cap: () => "今天已经找过你够多次了",
  cooldown: () => "离上一次还太近",
  spacing: () => "上一条你还没回",
  saved_for_plan: () => "最后一次机会要留给你提过的那件事",
};

/** The line under a thought: why, and what came of it. */
export const verdictStrings = translated(
  {
    rules: enRules,
    colon: ": ",
    actions: {
      reply_now: "answered at once",
      reply_brief: "kept it short",
      reply_delayed: "let you wait",
      silence: "stayed silent",
      initiate: "wrote first",
    } satisfies Record<Action, string>,
    waited: (seconds: number) => `let you wait ${seconds} s`,
    wishes: {
      longing: "wanted to write",
      follow_up: "wanted to ask about something you said",
      greeting: "wanted to wish you well today",
      chase: "wanted to write again",
      news: "wanted to tell you something",
    } satisfies Record<WishKind, string>,
    heldBack: (wish: string, why: string) => `${wish}, but ${why}`,
    notBefore: (time: string) => `not before ${time}`,
  },
  {
    rules: zhRules,
    colon: "：",
    actions: {
      reply_now: "马上回了",
      reply_brief: "只回了一句",
      reply_delayed: "晚一点再回",
      silence: "没有回",
      initiate: "主动开了口",
    },
    waited: (seconds) => `让你等 ${seconds} 秒`,
    wishes: {
      longing: "想找你说话",
      follow_up: "想问问你提过的事",
      greeting: "想送上今天的祝福",
      chase: "想再发一条",
      news: "有件事想告诉你",
    },
    heldBack: (wish, why) => `${wish}，但${why}`,
    notBefore: (time) => `等到 ${time} 再说`,
  },
);
