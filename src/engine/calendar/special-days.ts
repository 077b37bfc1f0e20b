import type { Preferences } from "../../protocol/account/account.ts";
import { localeOf } from "../../protocol/locale.ts";
import type { SpecialDay } from "../../protocol/psyche/psyche.ts";
import { regionOf } from "../../protocol/region.ts";
import { addDays } from "../../protocol/time.ts";
import { lunarDate } from "./dates.ts";
import { holidaysOn } from "./holidays.ts";

/** Whose calendar it is. A user's preferences will do. */
export interface Calendar extends Pick<Preferences, "region" | "timeZone" | "language"> {
  /** Such as `03-14`, or `lunar 08-15`. */
  birthday?: string | null | undefined;
  /** The date of the user's first message. */
  metOn?: string | null;
}

/** In a common year, 29 February is kept on the 28th. */
function recursOn(date: string, monthDay: string): boolean {
  return date.endsWith(monthDay) || (monthDay === "02-29" && addDays(date, 1).endsWith("03-01"));
}

function isBirthday(date: string, birthday: string): boolean {
  if (!birthday.startsWith("lunar")) return recursOn(date, birthday);
  const [year, month, day] = [date.slice(0, 4), birthday.slice(6, 8), birthday.slice(9)];
  // The last lunar months fall in the next year.
  return [0, 1].some((back) => lunarDate(Number(year) - back, Number(month), Number(day)) === date);
}

function anniversary(date: string, metOn: string): SpecialDay["name"] | null {
  if (date === addDays(metOn, 100)) return { zh: "认识一百天的日子", en: "a hundred days of knowing each other" };
  const years = Number(date.slice(0, 4)) - Number(metOn.slice(0, 4));
  if (years < 1 || !recursOn(date, metOn.slice(5))) return null;
  return { zh: `认识${years}周年的日子`, en: `${years === 1 ? "a year" : `${years} years`} of knowing each other` };
}

/** What a date on the user's calendar is, the most personal first. */
export function specialDaysOn(date: string, calendar: Calendar): SpecialDay[] {
  const { birthday, metOn, language } = calendar;
  const days: SpecialDay[] = [];
  if (birthday && isBirthday(date, birthday))
    days.push({ kind: "birthday", name: { zh: "对方的生日", en: "their birthday" }, greeted: true });
  const met = metOn && anniversary(date, metOn);
  if (met) days.push({ kind: "anniversary", name: met, greeted: true });

  const includesUser = (codes = ""): boolean =>
    codes.split(" ").some((code) => ["*", regionOf(calendar), localeOf(language)].includes(code));
  for (const { name, keptBy, greetedBy } of holidaysOn(date)) {
    if (includesUser(keptBy)) days.push({ kind: "holiday", name, greeted: includesUser(greetedBy) });
  }
  return days;
}
