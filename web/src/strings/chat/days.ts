import { translated } from "../locale.ts";

export const daysStrings = translated(
  {
    title: (name: string) => `${name}’s days`,
    threads: "Going on lately",
    decided: (what: string) => `From your talk: ${what}`,
    cast: "Who and where",
    moves: { opens: "begins", closes: "ends" },
    felt: { great: "Felt wonderful", good: "Felt good", flat: "Nothing special", bad: "Felt bad", awful: "Felt awful" },
    diary: (name: string) => `From ${name}’s diary`,
    reply: "Reply",
    older: "Earlier days",
    gone: "That entry is no longer here.",
    empty: (name: string) =>
      `Nothing yet. Once you have talked, what happens to ${name} appears here as the day goes by, with a page of diary after each day that you talk.`,
    emptyWithoutModel: (name: string) => `Nothing new from ${name} yet.`,
    needsModel: "New days need a model. Without one, only what the persona’s author wrote happens, and only once.",
  },
  {
    title: (name) => `${name}的日常`,
    threads: "最近的事",
    decided: (what) => `你们聊过：${what}`,
    cast: "身边",
    moves: { opens: "开始", closes: "告一段落" },
    felt: { great: "特别开心", good: "心情不错", flat: "平平常常", bad: "有点低落", awful: "很不好受" },
    diary: (name) => `${name}的日记`,
    reply: "回复",
    older: "更早的日子",
    gone: "这一条已经不在了。",
    empty: (name) => `这里还空着。聊过之后，${name}每天遇到的事会陆续出现在这里；聊过天的日子，还会留下一页日记。`,
    emptyWithoutModel: (name) => `${name}还没有新动态。`,
    needsModel: "新的日常需要模型来写。没有模型时，只有角色作者写好的情节，演完就没有了。",
  },
);
