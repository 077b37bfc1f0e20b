import type { LocalModelFault } from "../../src/protocol/models/local-model.ts";

// What passes between the server and the model's process.

export interface TemplateMessage {
  role: string;
  content: string;
}

/** Which cached prompt a call continues. `other` has none of its own. */
export type CacheRole = "inner" | "voice" | "background" | "other";

export interface CompletionJob {
  role: CacheRole;
  /** The name of its answer's schema, which tells one kind of background call from another. */
  task: string | undefined;
  messages: TemplateMessage[];
  maxTokens: number;
  sampling: { temperature: number; topP: number; topK: number };
  /** In GBNF. */
  grammar: string | undefined;
}

export interface CompletionEnd {
  finish: "stop" | "length";
  promptTokens: number;
  cachedTokens: number;
  outputTokens: number;
}

/** A job yields text, and then one `CompletionEnd`. */
export type CompletionChunk = { text: string } | CompletionEnd;

export type ToModelProcess = { id: number; job: CompletionJob } | { id: number; abort: true };

export type FromModelProcess =
  | { loaded: true }
  | { fault: LocalModelFault; detail: string }
  | { id: number; step: CompletionChunk }
  | { id: number; refused: string };

/** This job cannot be run, but the model still works. */
export class JobRefused extends Error {}

/** Why the model cannot run. Its message is shown to the user, and never holds a prompt. */
export class LocalModelError extends Error {
  readonly kind: LocalModelFault;

  constructor(kind: LocalModelFault, message: string) {
    super(message);
    this.kind = kind;
  }
}

/** Blames an error on the step that threw it, unless the disk is full. */
export function toLocalModelError(error: unknown, step: LocalModelFault): LocalModelError {
  if (error instanceof LocalModelError) return error;
  const { message, cause } = error as Error;
  const detail = cause instanceof Error ? `${message}: ${cause.message}` : message;
  return new LocalModelError(detail.includes("ENOSPC") ? "disk" : step, detail);
}
