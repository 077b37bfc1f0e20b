import { addDays, instantOf, localTime } from "../../protocol/time.ts";

// The dates of movable feasts. A date is written `2027-02-06`.

export function dateOf(year: number, month: number, day: number): string {
  return addDays(`${year}-${String(month).padStart(2, "0")}-01`, day - 1);
}

function noonOf(date: string): number {
  return instantOf(`${date}T12:00`, "UTC") ?? 0;
}

function weekdayOf(date: string): number {
  return localTime(noonOf(date), "UTC").weekday;
}

/** Such as the fourth Thursday of November. Sunday is 0. */
export function nthWeekday(year: number, month: number, weekday: number, nth: number): string {
  const first = weekdayOf(dateOf(year, month, 1));
  return dateOf(year, month, 1 + ((weekday - first + 7) % 7) + 7 * (nth - 1));
}

/** The Sunday after the church's full moon, by Gauss's rule. It holds until 2099. */
export function easter(year: number): string {
  const cycle = year % 19;
  const moon = (19 * cycle + 24) % 30;
  const full = dateOf(year, 3, 21 + moon - (moon === 29 || (moon === 28 && cycle > 10) ? 1 : 0));
  return addDays(full, 7 - weekdayOf(full));
}

/** The day on which the sun reaches 15° of longitude, in China. It holds until 2099. */
export function qingming(year: number): string {
  const years = year - 2000;
  return dateOf(year, 4, Math.floor(0.2422 * years + 4.81) - Math.floor(years / 4));
}

/** Months up to 2099 that `Intl` starts a day off, since their new moon falls within minutes of midnight in Beijing. */
const corrected: Record<string, string> = { "2027/1": "2027-02-06", "2030/1": "2030-02-03", "2070/2": "2070-03-12" };
/** A cache, since `Intl` is slow at this calendar. */
const monthStarts = new Map(Object.entries(corrected));

function findMonthStart(year: number, month: number): string {
  const chinese = new Intl.DateTimeFormat("en-u-ca-chinese", { timeZone: "UTC", month: "numeric", day: "numeric" });
  // The year starts on 21 January at the earliest. Steps shorter than a month cannot skip one.
  for (let days = 0; days < 400; days += 28) {
    const date = dateOf(year, 1, 21 + days);
    const parts = Object.fromEntries(chinese.formatToParts(noonOf(date)).map(({ type, value }) => [type, value]));
    if (parts.month === String(month) && (month < 11 || days > 200)) return addDays(date, 1 - Number(parts.day));
  }
  throw new RangeError(`${year} has no lunar month ${month}`);
}

/** A day of the Chinese year that starts in `year`. Day 0 is the last of the month before. */
export function lunarDate(year: number, month: number, day: number): string {
  const key = `${year}/${month}`;
  const start = monthStarts.get(key) ?? findMonthStart(year, month);
  monthStarts.set(key, start);
  return addDays(start, day - 1);
}
