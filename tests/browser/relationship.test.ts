import { expect, test } from "vitest";
import { call, converse, eager, phone, useStage } from "./stage.ts";

const stage = useStage("scripted");

test("a new chat offers a past together, and the profile shows it with the turning points", async () => {
  const page = await stage.chatWith("anran", await stage.device(phone));
  await page.getByRole("button", { name: "Do you two already know each other?" }).click();
  await page.getByLabel("How you know each other").fill("Neighbours <b>since 2019</b>");
  await page.getByLabel("How close you start").selectOption("close");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await page.getByRole("button", { name: "Change" }).waitFor();

  stage.model.inner({ ...eager, hurtful: true });
  for (const text of ["you are useless", "and dull, too"]) await converse(page, "anran", text);
  await page.getByRole("button", { name: "Change" }).waitFor({ state: "detached" });
  await page.goto("/#/chat/anran/profile");
  await expect
    .poll(() => page.getByRole("region", { name: "The two of you" }).textContent())
    .toMatch(/Close Day 1Neighbours <b>since 2019<\/b>.*You quarrelled/);

  await page.goto("/#/account");
  await page.getByLabel("What should they know about you?").fill("A night nurse.");
  await page.keyboard.press("Tab");
  await expect.poll(() => call(page, "GET", "/me")).toMatchObject({ about: "A night nurse." });
});
