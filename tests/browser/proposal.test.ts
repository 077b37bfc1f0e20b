import { expect, test } from "vitest";
import { call, phone, useStage } from "./stage.ts";

const stage = useStage("scripted");

test("a proposed life is shown in the form, and every part of it can be changed", async () => {
  const page = await stage.chatWith("xiaowei", await stage.device(phone));
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  const group = (name: string) => page.getByRole("group", { name, exact: true });
  await page.goto("/#/studio");
  await page.getByRole("link", { name: "Make one" }).click();
  await page.getByRole("main").getByRole("textbox").fill("Mira");
  await page.keyboard.press("Enter");
  stage.model.inner({
    cast: [{ name: "Tam", about: "The boatman who brings the post and most of the gossip" }],
    routine: { morning: "polishing the lens" },
    activities: ["counting gulls"],
    storylines: [{ title: "The cracked pane", news: "The crack has grown an inch." }],
    beliefs: [{ statement: "People come back" }],
    secrets: ["I let the lamp go out once."],
    tone: { usually: "Short and dry." },
  });
  await press("Propose from their text");

  await page.getByText("polishing the lens").click();
  await page.getByLabel("Until").fill("10:30");
  await page.getByRole("checkbox", { name: "Fri" }).uncheck();
  await page.getByText("The cracked pane").click();
  await page.getByLabel("How it stands").press("ControlOrMeta+End");
  await page.keyboard.type("\nThe glazier came.\n");
  await page.getByText("counting gulls").click();
  await group("Pastimes").getByRole("button", { name: "Remove" }).click();
  await page.getByText("Secret 1").click();
  await group("Told once you are").getByRole("radio").first().check();
  await page.getByText("Tone by mood").click();
  await page.getByLabel("When hurt").fill("Silent.");
  await page.getByRole("slider", { name: "Missing you" }).fill("50");
  await press("Add someone, or somewhere");
  await press("Save");
  await page.getByRole("alert").getByText("needs a name and a few words").first().waitFor();
  await page.getByLabel("Called").last().fill("Gull");
  await page.getByLabel("Who or what this is to them").last().fill("A thief");
  await press("Save");
  await page.getByRole("status").getByText("Saved", { exact: true }).waitFor();

  expect((await call(page, "GET", `/personas/${/ps_[^/]+/.exec(page.url())?.[0]}`)).file).toMatchObject({
    routine: [{ to: "10:30", days: ["mon", "tue", "wed", "thu"] }],
    storylines: [{ beats: ["The crack has grown an inch.", "The glazier came."] }],
    activities: [],
    leftEmpty: ["activities"],
    cast: [{ name: "Tam" }, { name: "Gull", about: "A thief" }],
    secrets: [{ after: { stage: "familiar" } }],
    tone: { cells: { neutral: { 3: "Short and dry." }, sullen: { 3: "Silent." } } },
    drives: { connection: { rate: 0.001 } },
  });
});
