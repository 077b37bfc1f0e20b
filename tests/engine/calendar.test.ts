import { expect, test } from "vitest";
import { birthdayIn } from "../../src/conduct/times/birthday.ts";
import { specialDaysOn } from "../../src/engine/calendar/special-days.ts";
import { addDays } from "../../src/protocol/time.ts";

const inChina = { region: null, timeZone: "Asia/Shanghai", language: "en" };
const inAmerica = { region: null, timeZone: "America/Chicago", language: "en" };
const namesOn = (date, calendar) => specialDaysOn(date, calendar).map(({ name }) => name.zh);
const fiveYears = Array.from({ length: 1826 }, (_, days) => addDays("2026-01-01", days));

test.each([
  ["除夕", inChina, "02-16 02-05 01-25 02-12 02-02"],
  ["春节", inChina, "02-17 02-06 01-26 02-13 02-03"],
  ["元宵节", inChina, "03-03 02-20 02-09 02-27 02-17"],
  ["清明节", inChina, "04-05 04-05 04-04 04-04 04-05"],
  ["端午节", inChina, "06-19 06-09 05-28 06-16 06-05"],
  ["七夕", inChina, "08-19 08-08 08-26 08-16 08-05"],
  ["中秋节", inChina, "09-25 09-15 10-03 09-22 09-12"],
  ["复活节", inAmerica, "04-05 03-28 04-16 04-01 04-21"],
  ["感恩节", inAmerica, "11-26 11-25 11-23 11-22 11-28"],
])("%s falls on its published dates from 2026 to 2030", (name, calendar, dates) => {
  const found = fiveYears.filter((date) => namesOn(date, calendar).includes(name));
  expect(found.map((date) => date.slice(5)).join(" ")).toBe(dates);
});

test("holidays follow the region, and Chinese ones the language too", () => {
  expect(namesOn("2027-02-06", inAmerica)).toEqual([]);
  expect(namesOn("2027-02-06", { ...inAmerica, language: "zh-TW" })).toEqual(["春节"]);
  expect(namesOn("2027-10-01", { ...inAmerica, language: "zh-TW" })).toEqual([]);
  expect(namesOn("2027-07-04", { ...inAmerica, region: "UK" })).toEqual([]);
});

test("a birthday on 29 February comes once in every year", () => {
  const found = fiveYears.filter(
    (date) => specialDaysOn(date, { ...inChina, birthday: "02-29" })[0]?.kind === "birthday",
  );
  expect(found).toEqual(["2026-02-28", "2027-02-28", "2028-02-29", "2029-02-28", "2030-02-28"]);
});

test.each([
  ["The user's birthday is March 14th.", "2027-03-14"],
  ["The user was born on 3 Sept 1990", "2027-09-03"],
  ["Their birthday is 1998-12-01", "2027-12-01"],
  ["用户的生日是十二月二十一号。", "2027-12-21"],
  ["用戶的生日是３月５日", "2027-03-05"],
  ["用户的生日是农历八月十五。", "2027-09-15"],
  ["用户的生日是腊月初八", "2027-01-15"],
  ["The user was born in May 1990.", undefined],
  ["The user's birthday is 3/4.", undefined],
  ["用户的生日是2月31日", undefined],
])("the note %s puts the birthday on %s", (note, date) => {
  const calendar = { ...inChina, birthday: birthdayIn(note) };
  expect(fiveYears.slice(365, 730).find((day) => specialDaysOn(day, calendar)[0]?.kind === "birthday")).toBe(date);
});
