import { expect, test } from "vitest";
import { chatWith, day, luchen, minute, xiaowei } from "./chat.ts";

const hour = 60 * minute;
const care = (chat) => chat.view().day.care?.kind ?? null;

function visit(chat, afterMs) {
  chat.input({ type: "presence", presence: "absent" });
  chat.wait(afterMs);
  chat.input({ type: "presence", presence: "visible" });
  return care(chat);
}

function talk(chat, times) {
  return Array.from({ length: times }, () => {
    chat.wait(25 * minute);
    chat.hear(80);
    return care(chat);
  }).filter(Boolean);
}

test("a first visit of the day, and a return, each get a line, once the user has written", () => {
  const chat = chatWith(xiaowei);
  expect(visit(chat, day)).toBeNull();
  chat.hear(80);
  expect([visit(chat, day), visit(chat, 2 * hour), visit(chat, 5 * day)]).toEqual([
    "first_visit",
    null,
    "back_after_long",
  ]);
});

test("in quiet hours only being up late is remarked on, once, to a user who writes", () => {
  const chat = chatWith(xiaowei);
  chat.hear(80);
  expect(visit(chat, 13 * hour)).toBeNull();
  expect(talk(chat, 10)).toEqual(["up_late"]);
});

test("somebody who writes at 06:31 is not up late", () => {
  const chat = chatWith(xiaowei);
  chat.hear(80);
  chat.wait(18 * hour + 31 * minute);
  chat.hear(80);
  expect(care(chat)).toBeNull();
});

test("the daily cap grows with extraversion and closeness, and a mute stops it all", () => {
  const lines = (persona, options) => talk(chatWith(persona, options), 24).length;
  expect([lines(luchen), lines(xiaowei), lines(xiaowei, { affinity: 0.9 }), lines(xiaowei, { muted: true })]).toEqual([
    1, 3, 4, 0,
  ]);
});
