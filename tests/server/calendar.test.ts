import { expect, test } from "vitest";
import { signUp, texts } from "../support/client.ts";
import { builtinServer, scriptedServer } from "../support/scripted.ts";

const builtin = builtinServer();
const scripted = scriptedServer();
const day = 24 * 60;
const now = Date.UTC(2027, 0, 4, 19);
const greetings = async (chat) => texts(await chat.settled()).filter((text) => /happy birthday|生日快乐/i.test(text));

async function toldOfBirthday(text) {
  const user = await signUp(builtin.server, { timeZone: "UTC" });
  const chat = await user.sandbox("anran", { now });
  await chat.sayAndSkip(text);
  return { user, chat };
}

test.each(["my birthday is January 15th", "我的生日是农历腊月初八"])(
  "told %s, 安然 writes on the day",
  async (text) => {
    const { chat } = await toldOfBirthday(text);
    await chat.skip(10 * day);
    expect(await greetings(chat)).toEqual([]);
    await chat.skip(day);
    expect(await greetings(chat)).toHaveLength(1);
    expect((await chat.replay()).matches).toBe(true);
  },
);

test("a birthday that is corrected moves, and one that is forgotten is not greeted", async () => {
  const { user, chat } = await toldOfBirthday("my birthday is January 6th");
  const path = async () => `${chat.path}/memories/${(await chat.memories())[0].id}`;
  await user.ok("PATCH", await path(), { text: "The user's birthday is January 5th." });
  await chat.skip(8 * 60);
  expect((await chat.psyche()).specialDays).toMatchObject([{ kind: "birthday" }]);
  await user.ok("DELETE", await path());
  expect((await chat.psyche()).specialDays).toEqual([]);
  await chat.skip(3 * day);
  expect(await greetings(chat)).toEqual([]);
  expect((await chat.replay()).matches).toBe(true);
});

test("a birthday from the settings reaches the voice, and a day that does not exist is refused", async () => {
  const user = await signUp(scripted.server, { timeZone: "UTC", birthday: "01-04" });
  expect((await user.call("PATCH", "/me", { birthday: "02-30" })).status).toBe(400);
  await (await user.sandbox("xiaowei", { now })).say("hello there");
  const { prompt } = scripted.callsTo("voice").at(-1);
  expect(prompt).toContain("Today is their birthday.");
  expect(prompt).toContain("Greet them on it");
});
