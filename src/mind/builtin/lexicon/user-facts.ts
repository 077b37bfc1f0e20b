import type { Locale } from "../../../protocol/locale.ts";

/** People and pets in the user's life, by the memory subject that each is stored under. */
const kinWords: Record<string, Record<Locale, string>> = {
  partner: {
    zh: "[男女]朋友|[男女]友|老公|老婆|丈夫|妻子|对象",
    en: "wife|husband|girlfriend|boyfriend|partner|fianc[eé]e?",
  },
  "family:mother": { zh: "妈妈?|母亲", en: "mother|mum|mom" },
  "family:father": { zh: "爸爸?|父亲", en: "father|dad" },
  "family:sister": { zh: "姐姐?", en: "sister" },
  "family:younger sister": { zh: "妹妹?", en: "(?:little|younger) sister" },
  "family:brother": { zh: "哥哥?", en: "brother" },
  "family:younger brother": { zh: "弟弟?", en: "(?:little|younger) brother" },
  "family:daughter": { zh: "女儿", en: "daughter" },
  "family:son": { zh: "儿子", en: "son" },
  "friend:best": { zh: "最好的朋友|闺蜜", en: "best friend" },
  "pet:cat": { zh: "[小橘黑白]?猫咪?", en: "cat|kitten" },
  "pet:dog": { zh: "小?狗[狗子]?|柯基|金毛|柴犬", en: "dog|puppy" },
  "pet:rabbit": { zh: "兔子", en: "rabbit|bunny" },
  "pet:hamster": { zh: "仓鼠", en: "hamster" },
  "pet:bird": { zh: "鹦鹉|鸟", en: "parrot|bird" },
  "pet:turtle": { zh: "乌龟", en: "turtle|tortoise" },
};

/** The source of a pattern for any of them. */
export const anyKin = Object.values(kinWords)
  .flatMap(({ zh, en }) => [zh, en])
  .join("|");

export function slotOfKin(word: string): string | undefined {
  return Object.entries(kinWords).find(([, { zh, en }]) => new RegExp(`^(?:${zh}|${en})$`).test(word))?.[0];
}

/** One way to state a fact. The `{names}` in `text` and `subject` are filled from the pattern's groups. */
export interface FactPattern {
  subject: string;
  pattern: RegExp;
  text: string;
}

const factPattern = (subject: string, source: string, text: string): FactPattern => ({
  subject,
  pattern: new RegExp(`^(?:${source})$`, "u"),
  text,
});

const kin = `(?<kin>${anyKin})`;
const value = "(?<value>.{1,40}?)";
const i = "i(?: (?:also|still|now|just|really|currently|recently|finally|actually|absolutely))*";
const when =
  "(?: (?:now|these days|today|yesterday|recently|again|a lot|so much|very much|any ?more|(?:last|this) \\w+|\\w+ \\w+ ago|(?:with|for|since|in \\d) ?.*))?";
const trade =
  "nurse|doctor|teacher|student|engineer|developer|programmer|designer|lawyer|accountant|chef|cook|writer|artist|musician|manager|driver|scientist|researcher|analyst|architect|dentist|vet|pharmacist|journalist|photographer|barista|waiter|waitress|electrician|plumber|mechanic|farmer|professor|therapist|consultant|translator|librarian|officer|assistant|worker|freelancer|baker|pilot|editor";
const month = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
const day = "\\d\\d?(?:st|nd|rd|th)?";

const wo =
  "(?:现在|最近|上个?[周月]|去年|今年|今天|昨天)?我(?:现在|目前|最近|已经|刚刚?|一直|平时|上个?[周月]|去年|今年|今天|昨天|其实|也|还)*";
const zhValue = "(?<value>.{1,12}?)";
const zhTrade =
  "护士|医生|[老教律程计厨筑剂影询析]师|学生|研究生|程序员|公务员|[服售究]务?员|会计|司机|记者|编辑|翻译|警察|作家|经理|销售|运营|工人|自由职业者?";
const numeral = "[\\d一二三四五六七八九十]{1,3}";

/** The first that matches a clause is used. */
export const factPatterns: Record<Locale, FactPattern[]> = {
  en: [
    factPattern(
      "{kin}",
      `my ${kin}(?:'?s name is| is (?:called|named)|'s (?:called|named)) ${value}`,
      "The user's {kin} is called {value}.",
    ),
    factPattern(
      "{kin}",
      `(?:${i}|we) (?:have|have got|got|adopted) an? (?:\\w+ ){0,2}?${kin} (?:called|named) ${value}${when}`,
      "The user's {kin} is called {value}.",
    ),
    factPattern(
      "has:{kin}",
      `(?:${i}|we) (?:have|have got|got|adopted) an? (?:new )?${kin}${when}`,
      "The user has a {kin}.",
    ),
    factPattern(
      "home",
      `(?:${i}|we) (?:live in|am living in|am based in|(?:have )?(?:just )?moved (?:from .+ |back )?to) ${value}${when}`,
      "The user lives in {value}.",
    ),
    factPattern(
      "hometown",
      `${i} (?:am (?:originally )?from|come from|grew up in) ${value}`,
      "The user is from {value}.",
    ),
    factPattern(
      "job",
      `${i} (?:work|am working|started working|got a (?:new )?job) as ${value}${when}`,
      "The user works as {value}.",
    ),
    factPattern(
      "job",
      `${i} am (?<value>an? (?:\\w+ ){0,2}(?:${trade}))(?: now| (?:at|in) .+)?`,
      "The user is {value}.",
    ),
    factPattern(
      "workplace",
      `${i} (?:work|am working|got a (?:new )?job) (?<value>(?:at|for|in) [a-z].{1,30}?)${when}`,
      "The user works {value}.",
    ),
    factPattern(
      "job",
      `${i} (?:(?:lost|quit) my job|(?:got|was) (?:fired|laid off)|am unemployed)${when}`,
      "The user is out of work.",
    ),
    factPattern(
      "age",
      `${i} (?:am|turned) (?<value>[1-9]\\d)(?: years old)?(?: now| today)?`,
      "The user is {value} years old.",
    ),
    factPattern(
      "birthday",
      `(?:my birthday(?: is|'s)|i was born)(?: on| in)?(?: the)? (?<value>${month}(?: (?:the )?${day})?|${day} (?:of )?${month})(?: \\d{4})?`,
      "The user's birthday is {value}.",
    ),
    factPattern(
      "partner",
      `${i} am (?:single|divorced)${when}|(?:we|my (?:wife|husband|\\w+friend|partner) and i|i) (?:broke up|got divorced)${when}|my (?:wife|husband|(?:boy|girl)friend|partner) (?:left|dumped|broke up with) me${when}`,
      "The user is single.",
    ),
    factPattern(
      "allergy:{value}",
      `${i} am (?:no longer|not(?=.*any ?more)) allergic to ${value}${when}`,
      "The user is no longer allergic to {value}.",
    ),
    factPattern(
      "allergy:{value}",
      `${i} am (?:\\w+ly |very |also )?allergic to ${value}`,
      "The user is allergic to {value}.",
    ),
    factPattern(
      "allergy:{value}",
      `${i} have an? (?:severe |bad )?${value} allergy`,
      "The user has an allergy: {value}.",
    ),
    factPattern("diet", `${i} am (?:a )?(?<value>vegan|vegetarian)${when}`, "The user is {value}."),
    factPattern("favourite:{of}", `my favou?rite (?<of>\\w+) is ${value}`, "The user's favourite {of} is {value}."),
    factPattern(
      "taste:{value}",
      `${i} (?:(?:don'?t|do not|no longer) (?:really )?(?:like|love|enjoy)|hate|dislike|can'?t stand) ${value}${when}`,
      "The user does not like {value}.",
    ),
    factPattern(
      "taste:{value}",
      `${i} (?:like|love|enjoy|adore|am (?:really )?into) ${value}${when}`,
      "The user likes {value}.",
    ),
    factPattern(
      "address:{value}",
      `(?:don'?t|do not|never|stop) call(?:ing)? me (?!at |before |after |back|tonight|tomorrow)${value}${when}`,
      'The user does not want to be called "{value}".',
    ),
  ],
  zh: [
    factPattern(
      "{kin}",
      `我[家的]{0,2}${kin}的?(?:名字[是叫]|叫做?)(?!了|得|声|唤|个不停|外卖|醒)(?<value>.{1,10})`,
      "用户的{kin}叫{value}。",
    ),
    factPattern("{kin}", `${wo}家?里?(?:有|领?养了?)一?[只条个]?${kin}叫(?<value>.{1,10})`, "用户的{kin}叫{value}。"),
    factPattern("has:{kin}", `${wo}家?里?(?:有|领?养了)一?[只条个]?${kin}了?`, "用户有{kin}。"),
    factPattern(
      "home",
      `(?:${wo}|现在)家?(?:住在?(?!院|手|校)|定居在?|搬家?[到去来回]了?)${zhValue}(?:[住去来]?了)?`,
      "用户住在{value}。",
    ),
    factPattern("home", `${wo}在${zhValue}(?:住|生活|定居)了?`, "用户住在{value}。"),
    factPattern("hometown", `(?:我?的?老家[是在]{1,2}|我来自)${zhValue}的?`, "用户的老家是{value}。"),
    factPattern(
      "hometown",
      "我是(?<value>[^个好坏男女穷新本外大]{2,3}?)(?<![的器通年轻工])人",
      "用户的老家是{value}。",
    ),
    factPattern("job", `${wo}是一?[个名位]?(?<value>.{0,5}(?:${zhTrade}))了?`, "用户是{value}。"),
    factPattern("job", `${wo}(?:在.{1,10}|改行|转行)[当做]了?(?<value>.{0,4}(?:${zhTrade}))了?`, "用户是{value}。"),
    factPattern("job", `我(?:的(?:工作|职业)是|是做)${zhValue}的?`, "用户的工作是{value}。"),
    factPattern("workplace", `${wo}在(?<value>.{2,12}?)(?<!努力|认真)(?:上班|工作)`, "用户在{value}工作。"),
    factPattern("job", `${wo}(?:辞职|失业|被裁员?|被开除|被辞退)了`, "用户眼下没有工作。"),
    factPattern(
      "age",
      `(?:${wo}|今年) ?(?<value>[1-9]\\d|[二三四五六七八九]?十[一二三四五六七八九]?) ?(?:岁|(?<=今年.{1,4}))了?`,
      "用户{value}岁。",
    ),
    factPattern(
      "birthday",
      `我?的?生日[是在]? ?(?<value>(?:[农阴]历)?(?:${numeral}|[正冬腊]) ?月(?: ?[初廿]?${numeral} ?[日号]?)?)`,
      "用户的生日是{value}。",
    ),
    factPattern(
      "partner",
      `${wo}们?(?:[和跟](?:[男女]朋友|老[公婆]|对象))?(?:分手了|离婚了|是?单身了?)`,
      "用户现在单身。",
    ),
    factPattern("allergy:{value}", `${wo}对${zhValue}(?:已经)?不再?过敏了`, "用户对{value}不再过敏。"),
    factPattern(
      "allergy:{value}",
      `${wo}[对吃]?(?<value>.{2,12}?|[猫狗虾蟹鱼])(?:严重|有点|会)?过敏`,
      "用户对{value}过敏。",
    ),
    factPattern("diet", `${wo}(?:吃素|是素食主义者)`, "用户吃素。"),
    factPattern("favourite:{of}", `我最(?:喜欢|爱)的(?<of>.{1,4})是${zhValue}`, "用户最喜欢的{of}是{value}。"),
    factPattern(
      "taste:{value}",
      `${wo}(?:[很最]|特别|一点[也都])?(?:不[太再]?(?:喜欢|爱)|讨厌)${zhValue}了?`,
      "用户不喜欢{value}。",
    ),
    factPattern(
      "taste:{value}",
      `${wo}(?:[很最超挺好又]|特别|非常|真的)*(?:(?:喜欢|爱|迷(?=上))(?:上(?![班学课网]))?)了?${zhValue}[了的]?`,
      "用户喜欢{value}。",
    ),
    factPattern(
      "address:{value}",
      `(?:以后)?你?(?:别|不要|不许)再?叫我(?!起床|去)${zhValue}了?`,
      "用户不想被叫作“{value}”。",
    ),
  ],
};
