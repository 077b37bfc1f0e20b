import type { Locale } from "../../protocol/locale.ts";
import { dateOf, easter, lunarDate, nthWeekday, qingming } from "./dates.ts";

interface Holiday {
  name: Record<Locale, string>;
  on: (year: number) => string;
  /** Region codes. `zh` is anybody who uses Chinese, wherever they live, and `*` is everybody. */
  keptBy: string;
  /** Those of them who send greetings on it. */
  greetedBy?: string;
}

const chinese = "zh CN HK MO TW";
const western = "US CA GB IE AU NZ";

function holiday(zh: string, en: string, on: Holiday["on"], keptBy: string, greetedBy?: string): Holiday {
  return { name: { zh, en }, on, keptBy, ...(greetedBy && { greetedBy }) };
}

const fixed = (month: number, day: number) => (year: number) => dateOf(year, month, day);
const lunar = (month: number, day: number) => (year: number) => lunarDate(year, month, day);

const holidays: Holiday[] = [
  holiday("元旦", "New Year's Day", fixed(1, 1), "*", "*"),
  holiday("除夕", "Lunar New Year's Eve", lunar(1, 0), `${chinese} SG MY`),
  holiday("春节", "Lunar New Year", lunar(1, 1), `${chinese} SG MY KR`, `${chinese} SG KR`),
  holiday("元宵节", "Lantern Festival", lunar(1, 15), chinese),
  holiday("清明节", "Qingming, when families tend their graves", qingming, chinese),
  holiday("端午节", "Dragon Boat Festival", lunar(5, 5), chinese),
  holiday("七夕", "Qixi, the lovers' festival", lunar(7, 7), chinese),
  holiday("中秋节", "Mid-Autumn Festival", lunar(8, 15), `${chinese} SG KR`, `${chinese} KR`),
  holiday("情人节", "Valentine's Day", fixed(2, 14), "*"),
  holiday("复活节", "Easter Sunday", easter, `${western} HK`),
  holiday("劳动节", "Labour Day", fixed(5, 1), "CN HK MO TW SG MY"),
  holiday("万圣夜", "Halloween", fixed(10, 31), western),
  holiday("平安夜", "Christmas Eve", fixed(12, 24), western),
  holiday("圣诞节", "Christmas Day", fixed(12, 25), "*", western),
  holiday("跨年夜", "New Year's Eve", fixed(12, 31), "*"),
  holiday("国庆节", "National Day", fixed(10, 1), "CN HK MO"),
  holiday("双十节", "Double Tenth Day", fixed(10, 10), "TW"),
  holiday("国庆日", "National Day", fixed(8, 9), "SG"),
  holiday("国庆日", "Merdeka Day", fixed(8, 31), "MY"),
  holiday("黄金周的儿童节", "Children's Day, in Golden Week", fixed(5, 5), "JP"),
  holiday("盂兰盆节", "Obon, when families honour their dead", fixed(8, 15), "JP"),
  holiday("独立日", "Independence Day", fixed(7, 4), "US"),
  holiday("感恩节", "Thanksgiving", (year) => nthWeekday(year, 11, 4, 4), "US", "US"),
  holiday("加拿大日", "Canada Day", fixed(7, 1), "CA"),
  holiday("感恩节", "Thanksgiving", (year) => nthWeekday(year, 10, 1, 2), "CA", "CA"),
  holiday("圣帕特里克节", "St Patrick's Day", fixed(3, 17), "IE"),
  holiday("澳大利亚日", "Australia Day", fixed(1, 26), "AU"),
  holiday("怀唐伊日", "Waitangi Day", fixed(2, 6), "NZ"),
  holiday("澳新军团日", "Anzac Day, a day of remembrance", fixed(4, 25), "AU NZ"),
];

/** A cache, since the engine looks four weeks ahead at every step. */
const datesByYear = new Map<number, string[]>();

export function holidaysOn(date: string): Holiday[] {
  const year = Number(date.slice(0, 4));
  const dates = datesByYear.get(year) ?? holidays.map(({ on }) => on(year));
  datesByYear.set(year, dates);
  return holidays.filter((_, index) => dates[index] === date);
}
