import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import OpenAI from "openai";
import { afterAll, beforeAll, expect, test } from "vitest";
import { LocalModel } from "../../../selfhost/local-model/local-model.ts";
import { fetchOf } from "../../../selfhost/local-model/service.ts";
import { saying, tinyModel } from "./tiny-model.ts";

const dir = mkdtempSync(join(tmpdir(), "subtext-local-"));
const models: LocalModel[] = [];
const children: ChildProcess[] = [];
subscribe("child_process", (message) => children.push(message.process));

function open(name, weights) {
  writeFileSync(join(dir, name), weights);
  const model = new LocalModel(join(dir, name));
  models.push(model);
  const client = new OpenAI({
    apiKey: "none",
    baseURL: "https://local.invalid/v1",
    maxRetries: 0,
    fetch: fetchOf(model),
  });
  const ask = (body = {}, options = {}) =>
    client.chat.completions.create({ model: "local", messages: chat("Be brief.", "hi"), ...body }, options);
  return { model, ask };
}

const chat = (system, user) => [
  { role: "system", content: system },
  { role: "user", content: user },
];
const under = (schema) => ({ response_format: { type: "json_schema", json_schema: { name: "answer", schema } } });
const textOf = (answer) => answer.choices[0].message.content;
const background = { headers: { "x-subtext-priority": "background" } };
const endless = {
  ...under({ type: "array", minItems: 500, items: { const: "x".repeat(100) } }),
  max_tokens: 30_000,
  stream: true,
};

const { model, ask } = open("terse.gguf", tinyModel());
// The first run on a machine installs the library.
beforeAll(() => model.prepare(), 300_000);
afterAll(async () => {
  await Promise.all(models.map((each) => each.stop()));
  rmSync(dir, { recursive: true });
});

test("streams whole characters, then why it stopped and what it used", async () => {
  const chunks = await Array.fromAsync(await ask({ stream: true }));
  expect(chunks.slice(0, -1).map(({ choices }) => choices[0].delta.content)).toEqual([...saying]);
  expect(chunks.at(-1)).toMatchObject({ choices: [{ finish_reason: "stop" }], usage: { completion_tokens: 7 } });
});

test("stops at max_tokens", async () => {
  const { choices } = await ask({ max_tokens: 2 });
  expect(choices).toMatchObject([{ message: { content: "he" }, finish_reason: "length" }]);
});

test("strays from the likeliest token only at a temperature", async () => {
  expect(textOf(await ask({ temperature: 0 }))).toBe(saying);
  expect(textOf(await ask({ temperature: 1e4, top_p: 1, max_tokens: 20 }))).not.toBe(saying);
});

test("a control token that a user types stays text", async () => {
  const size = async (text) => (await ask({ messages: chat("", text) })).usage.prompt_tokens;
  expect(await size("<|end|>")).toBe(await size("1234567"));
});

const schema = {
  type: "object",
  properties: {
    mood: { enum: ['很"好"'] },
    thought: { type: "string", maxLength: 3 },
    desire: { type: "integer", minimum: 1, maximum: 95 },
    tags: { type: "array", items: { type: "null" }, maxItems: 2 },
    leaving: { type: "object", properties: { until: { const: 1 }, why: { const: 2 } } },
  },
  required: ["mood", "thought", "desire"],
};

test("keeps to a schema, and may leave out what is optional", async () => {
  expect(JSON.parse(textOf(await ask(under(schema))))).toEqual({ mood: '很"好"', thought: "hey", desire: 9 });
});

test("may also write what is optional, within its bounds", async () => {
  const wordy = open("wordy.gguf", tinyModel(',"tnu95'));
  expect(JSON.parse(textOf(await wordy.ask(under(schema))))).toMatchObject({
    tags: [null, null],
    leaving: { until: 1, why: 2 },
  });
});

test("keeps the appraisal's and the voice's prompts cached through every other kind of call", async () => {
  const inner = (text) => ask({ ...under(schema), messages: chat("i".repeat(500), text) });
  const voice = async (text) =>
    (await Array.fromAsync(await ask({ stream: true, messages: chat("v".repeat(700), text) }))).at(-1);
  await inner("one");
  await voice("one");
  await ask({ ...under(schema), messages: chat("a heartbeat", "") }, background);
  await ask({ messages: chat("a second look", "") });
  await ask({ ...under({ ...schema, title: "plan" }), messages: chat("a catch-up", "") });
  const uncached = ({ usage }) => usage.prompt_tokens - usage.prompt_tokens_details.cached_tokens;
  const fromChange = "two".length + 1 + "assistant:".length;
  expect([uncached(await inner("two")), uncached(await voice("two"))]).toEqual([fromChange, fromChange]);
});

test("keeps each recurring background prompt cached as it grows, and not that of a single reading", async () => {
  const cachedAfter = async (title, text) => {
    const messages = chat((title?.[0] ?? "c").repeat(500), text);
    const { usage } = await ask({ ...under({ ...schema, title }), messages }, background);
    return usage.prompt_tokens_details.cached_tokens > 500;
  };
  const day = async (text) => [
    await cachedAfter("notes", text),
    await cachedAfter(undefined, text),
    await cachedAfter("plan", text),
  ];
  expect(await day("one")).toEqual([false, false, false]);
  expect(await day("two".repeat(200))).toEqual([true, false, true]);
});

test("a second look goes on from the appraisal's prompt", async () => {
  await ask({ ...under(schema), messages: chat("s".repeat(500), "appraise") });
  const { usage } = await ask({ messages: chat("s".repeat(500), "look again") });
  expect(usage.prompt_tokens_details.cached_tokens).toBeGreaterThan(500);
});

test("a call that only warms a prompt gives way to the next", async () => {
  const run = (maxTokens) =>
    Array.fromAsync(
      model.run({ role: "voice", messages: chat("w".repeat(5_000), ""), maxTokens }, new AbortController().signal),
    );
  const outcomes = await Promise.allSettled([run(1), run(20)]);
  expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
});

test("a reply overtakes a background call that is under way", async () => {
  const slow = await ask(endless, background);
  expect(textOf(await ask())).toBe(saying);
  slow.controller.abort();
});

test("an aborted call makes way for the next", async () => {
  (await ask(endless)).controller.abort();
  const { usage } = await ask(under({ type: "null" }));
  expect(usage.completion_tokens).toBe(4);
});

test("refuses tools, and a prompt that does not fit, by their cause", async () => {
  const tools = [{ type: "function", function: { name: "list_todos" } }];
  await expect(ask({ tools })).rejects.toMatchObject({ status: 400, message: expect.stringContaining("tools") });
  await expect(ask({ messages: chat("x".repeat(33_000), "") })).rejects.toThrow(/400.*context length/);
});

test("a killed process fails the call under way, and the next call starts another", async () => {
  const stream = await ask(endless);
  children.find(({ spawnargs }) => spawnargs.at(-1).endsWith("terse.gguf")).kill("SIGKILL");
  await expect(Array.fromAsync(stream)).rejects.toThrow("ended with SIGKILL");
  expect(model.status).toMatchObject({ state: "failed", fault: { kind: "memory" } });
  expect(textOf(await ask())).toBe(saying);
});

test.each([
  ["a web page", Buffer.from("<!doctype html>")],
  ["an empty file", Buffer.alloc(0)],
  ["half a model", tinyModel().subarray(0, 40_000)],
])("%s is a fault of the file", async (name, weights) => {
  const broken = open(`${name}.gguf`, weights);
  await expect(broken.ask()).rejects.toMatchObject({ status: 404 });
  expect(broken.model.status).toMatchObject({ state: "failed", fault: { kind: "file" } });
});
