import { MonthDay } from "../../protocol/account/account.ts";
import { plain } from "../../protocol/text.ts";
import { numberOf } from "../text/numbers.ts";
import { monthNames } from "../text/vocabulary.ts";

const month = `(?<month>${monthNames.map((name) => name.slice(0, 3)).join("|")})[a-z]{0,6}\\b\\.?`;
const day = "(?<day>\\d\\d?)(?:st|nd|rd|th)?\\b";
const numeral = "[\\d一二三四五六七八九十廿卅]{1,3}";

/** 3/4 is left out, since it is March in one country and April in another. */
const forms = [
  /\b\d{4}-(?<month>\d\d)-(?<day>\d\d)\b/,
  new RegExp(`\\b${month} (?:the )?${day}`),
  new RegExp(`\\b${day} (?:of )?${month}`),
  new RegExp(`(?<month>${numeral}|[正冬腊]) ?月 ?初?(?<day>${numeral})`),
];
const lunarMonths: Record<string, number> = { 正: 1, 冬: 11, 腊: 12 };

/** The day that a note about a birthday names: `03-14`, or `lunar 08-15`. Null if it names no whole date. */
export function birthdayIn(note: string): string | null {
  const text = plain(note);
  const { month, day } = forms.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  if (!month || !day) return null;
  const named = monthNames.findIndex((name) => name.startsWith(month)) + 1;
  const numbers = [lunarMonths[month] ?? (named || numberOf(month)), numberOf(day)];
  const monthDay = numbers.map((number) => String(number).padStart(2, "0")).join("-");
  if (!/[农阴旧]历|[正冬腊]月|月初|lunar/.test(text)) return MonthDay.safeParse(monthDay).data ?? null;
  return /^(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|30)$/.test(monthDay) ? `lunar ${monthDay}` : null;
}
