import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import * as z from "zod";
import { refusalOf } from "../../src/protocol/errors.ts";
import { grammarOf } from "./grammar.ts";
import type { LocalModel } from "./local-model.ts";
import {
  type CacheRole,
  type CompletionChunk,
  type CompletionEnd,
  type CompletionJob,
  JobRefused,
  LocalModelError,
} from "./messages.ts";

// The part of Chat Completions that the openai transport speaks.

const CompletionRequest = z.object({
  messages: z.array(z.object({ role: z.string(), content: z.string() })).min(1),
  stream: z.boolean().default(false),
  max_tokens: z.int().positive().default(2_048),
  temperature: z.number().min(0).optional(),
  top_p: z.number().default(0.9),
  top_k: z.int().default(40),
  response_format: z
    .object({ json_schema: z.object({ schema: z.looseObject({ title: z.string().optional() }) }).optional() })
    .optional(),
  // A chat template puts tools before the history, so each change in them would invalidate the cached prompt.
  tools: z.never("this model takes no tools").optional(),
});
type CompletionRequest = z.infer<typeof CompletionRequest>;

function roleOf({ headers }: Request, { stream, response_format }: CompletionRequest): CacheRole {
  if (headers.get("x-subtext-priority") === "background") return "background";
  // The call that warms the appraisal's prompt names no schema.
  if (response_format)
    return (response_format.json_schema?.schema.title ?? "appraisal") === "appraisal" ? "inner" : "other";
  return stream ? "voice" : "other";
}

function jobOf(request: Request, body: CompletionRequest): CompletionJob {
  const format = body.response_format;
  return {
    role: roleOf(request, body),
    task: format?.json_schema?.schema.title,
    messages: body.messages,
    maxTokens: body.max_tokens,
    sampling: { temperature: body.temperature ?? (format ? 0.3 : 0.7), topP: body.top_p, topK: body.top_k },
    grammar: format && grammarOf(format.json_schema?.schema ?? { type: "object" }),
  };
}

function usageOf({ promptTokens, cachedTokens, outputTokens }: CompletionEnd): object {
  return {
    prompt_tokens: promptTokens,
    completion_tokens: outputTokens,
    prompt_tokens_details: { cached_tokens: cachedTokens },
  };
}

function chunkOf(step: CompletionChunk): object {
  if ("text" in step) return { choices: [{ delta: { content: step.text } }] };
  return { choices: [{ delta: {}, finish_reason: step.finish }], usage: usageOf(step) };
}

async function* serverSentEvents(
  first: CompletionChunk,
  rest: AsyncIterable<CompletionChunk>,
): AsyncGenerator<Uint8Array> {
  const event = (data: object): Uint8Array => Buffer.from(`data: ${JSON.stringify(data)}\n\n`);
  try {
    yield event(chunkOf(first));
    for await (const step of rest) yield event(chunkOf(step));
  } catch (error) {
    yield event({ error: { message: (error as Error).message } });
  }
}

function unstreamedResponse(steps: CompletionChunk[]): Response {
  const content = steps.map((step) => ("text" in step ? step.text : "")).join("");
  const ending = steps.at(-1) as CompletionEnd;
  const choice = { message: { role: "assistant", content }, finish_reason: ending.finish };
  return Response.json({ choices: [choice], usage: usageOf(ending) });
}

function errorResponse(error: unknown): Response {
  const { message } = error as Error;
  const answer = (status: number, message: string): Response => Response.json({ error: { message } }, { status });
  if (error instanceof JobRefused) return answer(400, message);
  if (error instanceof LocalModelError && (error.kind === "download" || error.kind === "file")) {
    return answer(404, `model not found: ${message}`);
  }
  return answer(503, message);
}

async function complete(model: LocalModel, request: Request): Promise<Response> {
  const { data: body, error } = CompletionRequest.safeParse(await request.json());
  if (!body) return errorResponse(new JobRefused(refusalOf(error).message));
  try {
    const steps = model.run(jobOf(request, body), request.signal);
    // The status waits for the first step, since only then is it known that the model runs.
    const { value: first } = await steps.next();
    if (body.stream) {
      const headers = { "content-type": "text/event-stream" };
      return new Response(ReadableStream.from(serverSentEvents(first, steps)), { headers });
    }
    const all: CompletionChunk[] = [first];
    for await (const step of steps) all.push(step);
    return unstreamedResponse(all);
  } catch (error) {
    return errorResponse(error);
  }
}

/** All that the Worker can ask of the model, as a `fetch`. */
export function fetchOf(model: LocalModel): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, init);
    const { pathname } = new URL(request.url);
    if (pathname === "/v1/chat/completions") return complete(model, request);
    if (pathname !== "/status") return new Response(null, { status: 501 });
    if (request.method === "POST") model.prepare();
    if (request.method === "DELETE") await model.cancel();
    return Response.json(model.status);
  };
}

/** For the LOCAL_MODEL binding. Miniflare tells only a Node handler, and not a `fetch`, that the caller has gone. */
export function handlerOf(model: LocalModel): (incoming: IncomingMessage, outgoing: ServerResponse) => Promise<void> {
  const ask = fetchOf(model);
  return async (incoming, outgoing) => {
    const gone = new AbortController();
    outgoing.once("close", () => gone.abort());
    const answer = await ask(new URL(String(incoming.url), "https://local.invalid"), {
      method: incoming.method,
      headers: incoming.headers as Record<string, string>,
      body: (await text(incoming)) || null,
      signal: gone.signal,
    });
    outgoing.writeHead(answer.status, Object.fromEntries(answer.headers));
    for await (const chunk of answer.body ?? []) outgoing.write(chunk);
    outgoing.end();
  };
}
