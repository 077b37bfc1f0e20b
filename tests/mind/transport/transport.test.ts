import { describe, expect, test } from "vitest";
import { modelErrorOf, WrongAddress } from "../../../src/mind/transport/failure.ts";
import { transportOf } from "../../../src/mind/transport/index.ts";
import { joinOutput, type ModelRequest } from "../../../src/mind/transport/transport.ts";
import { type ModelSettings, readSettings } from "../../../src/protocol/settings.ts";
import { fail, type ModelServer } from "../../support/model-server.ts";
import { call, useModels, wires } from "../contexts.ts";

function transportTo(server: ModelServer, wire: (typeof wires)[number], changes: Partial<ModelSettings> = {}) {
  return transportOf({ ...(readSettings(server.settings(wire)).models as ModelSettings), ...changes });
}

function request(changes: Partial<ModelRequest> = {}): ModelRequest {
  const prompt = { system: "Be brief.", turns: [{ role: "user" as const, parts: ["hi"] }] };
  return { ...call(), model: { id: "voice", options: {} }, prompt, maxTokens: 100, ...changes };
}

const closed = {
  type: "object",
  properties: { mood: { type: "string", maxLength: 9 } },
  required: ["mood"],
  additionalProperties: false,
};
const withOptional = {
  title: "week",
  type: "object",
  properties: { days: { type: "array", items: closed, minItems: 2 } },
};

describe.each(wires)("%s", (wire) => {
  const models = useModels(wire);

  test("only a fetch of the product's own is told that a call can wait", async () => {
    let fetched = 0;
    const own = transportTo(models.server, wire, {
      fetch: (...args) => {
        fetched++;
        return fetch(...args);
      },
    });
    await own.complete(request({ background: true }));
    await own.complete(request());
    await transportTo(models.server, wire).complete(request({ background: true }));
    expect(fetched).toBe(2);
    const priorities = models.server.calls.map(({ headers }) => headers["x-subtext-priority"]);
    expect(priorities).toEqual(["background", undefined, undefined]);
  });

  test("a redirect is not followed, and counts as a wrong address", async () => {
    models.server.inner(fail(307, "moved", { location: `${models.server.url}/v1/messages` }));
    await expect(models.appraise()).rejects.toBeInstanceOf(WrongAddress);
    expect(models.server.calls).toHaveLength(1);
  });

  test("retry-after is read as seconds or as a date", async () => {
    models.server.inner(fail(429, "slow down", { "retry-after": "90" }));
    await expect(models.appraise()).rejects.toMatchObject({ failure: "quota", retryAfterMs: 90_000 });
    models.server.inner(fail(503, "busy", { "retry-after": new Date(Date.now() + 3_600_000).toUTCString() }));
    await expect(models.appraise()).rejects.toMatchObject({ retryAfterMs: expect.closeTo(3_600_000, -5) });
  });

  test.each([true, false])("an answer is read from a server whose stream is always %s", async (stream) => {
    const transport = transportTo(models.server, wire, {
      fetch: (url, init) => fetch(url, { ...init, body: JSON.stringify({ ...JSON.parse(`${init?.body}`), stream }) }),
    });
    models.server.voice("hey");
    expect(await transport.complete(request())).toMatchObject({ text: "hey", cut: false });
    expect(await joinOutput(transport.stream(request()))).toMatchObject({ text: "hey", cut: false });
  });
});

describe("what OpenAI-compatible servers give back", () => {
  const models = useModels("openai");
  const answered = (...chunks: object[]) => {
    const events = chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join("");
    const fetch = async () => new Response(events, { headers: { "content-type": "text/event-stream" } });
    return joinOutput(transportTo(models.server, "openai", { fetch }).stream(request()));
  };
  const delta = (delta: object) => ({ choices: [{ delta }] });

  test("of a list of parts only the text counts, and no finish_reason is needed", async () => {
    const content = [
      { type: "thinking", thinking: [{ type: "text", text: "hm" }] },
      { type: "text", text: "he" },
    ];
    expect(await answered(delta({ content }), delta({ content: "y" }))).toMatchObject({ text: "hey", cut: false });
  });

  test("a filter's error in the middle of a stream is known by its code", async () => {
    const error = await answered(delta({ content: "so" }), { error: { code: "data_inspection_failed" } }).catch(
      modelErrorOf,
    );
    expect(error).toMatchObject({ failure: "filtered" });
  });

  test("signatures of thought go back with the call that they came with", async () => {
    const extra_content = { google: { thought_signature: "signed" } };
    const reasoning_details = [{ type: "reasoning.encrypted", data: "sealed" }];
    const tool_calls = [{ id: "a", function: { name: "list_todos", arguments: "{}" }, extra_content }];
    const { toolTurn } = await answered(delta({ tool_calls, reasoning_details }));
    expect(toolTurn?.message).toMatchObject({ tool_calls, reasoning_details });
  });
});

describe("what servers are sent", () => {
  const models = useModels("openai");
  const tools = [{ name: "list_todos", description: "Lists them.", parameters: { type: "object" } }];
  const withTools = request({ prompt: { ...request().prompt, tools }, withoutTools: () => request().prompt });

  test("a model that takes tools only without reasoning keeps its tools", async () => {
    const complaint = "Function tools with reasoning_effort are not supported. Set reasoning_effort to 'none'.";
    models.server.voice(({ body }) => (body.tools && body.reasoning_effort !== "none" ? fail(400, complaint) : "hi"));
    const model = { id: "voice", options: { reasoning_effort: "low" } };
    await joinOutput(transportTo(models.server, "openai").stream({ ...withTools, model }));
    expect(models.server.calls[1]?.body).toMatchObject({ tools: [{}], reasoning_effort: "none" });
  });

  test("a schema that Anthropic finds too complex costs neither the tools nor other schemas", async () => {
    const complaint = "Schema is too complex. Reduce the number of strict tools.";
    models.server.voice(({ body }) => (body.output_config?.format?.schema.title ? fail(400, complaint) : "{}"));
    const transport = transportTo(models.server, "anthropic");
    await transport.complete(request(), withOptional);
    await transport.complete(request(), closed);
    await joinOutput(transport.stream(withTools));
    const sent = models.server.calls.map(({ body }) =>
      body.tools ? "tools" : body.output_config ? "schema" : "plain",
    );
    expect(sent).toEqual(["schema", "plain", "schema", "tools"]);
  });

  test("Claude behind a router gets cache marks, and other models plain text", async () => {
    const transport = transportTo(models.server, "openai");
    const prompt = { system: "Be brief.", turns: [{ role: "user" as const, parts: ["earlier", "now"] }] };
    await transport.complete(
      request({ prompt, model: { id: "anthropic/claude-haiku-5.5", options: { model: "voice" } } }),
    );
    await transport.complete(request({ prompt }));
    const [marked, plain] = models.server.calls.map(({ body }) =>
      body.messages.flatMap(({ content }: { content: object }) => content),
    );
    expect(marked.map((part: object) => "cache_control" in part)).toEqual([true, true, false]);
    expect(plain).toEqual(["Be brief.", "earlier\nnow"]);
  });
});

describe("schemas", () => {
  const models = useModels("openai");

  test("OpenAI's is strict only if nothing in it is optional, and is named by its title", async () => {
    const nested = { ...closed, properties: { mood: { ...closed, required: [] } } };
    for (const schema of [closed, withOptional, nested])
      await transportTo(models.server, "openai").complete(request(), schema);
    expect(models.server.calls.map(({ body }) => body.response_format.json_schema)).toEqual([
      { name: "answer", strict: true, schema: closed },
      { name: "week", strict: false, schema: withOptional },
      { name: "answer", strict: false, schema: nested },
    ]);
  });

  test("Anthropic's has closed objects and no bounds, and what is optional stays so", async () => {
    await transportTo(models.server, "anthropic").complete(request(), withOptional);
    const items = { ...closed, properties: { mood: { type: "string" } } };
    expect(models.server.calls[0]?.body.output_config.format.schema).toEqual({
      ...withOptional,
      additionalProperties: false,
      properties: { days: { type: "array", items } },
    });
  });
});
