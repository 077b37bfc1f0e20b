import type * as z from "zod";
import type { ModelSettings } from "../../protocol/settings.ts";
import { jsonCandidates } from "../output/json.ts";
import { jsonSchemaOf } from "../output/tolerant.ts";
import { singleTurn } from "../prompt/prompt.ts";
import { type ModelCall, ModelError } from "../provider.ts";
import { deadlinesMs, withDeadline } from "../transport/deadline.ts";
import { modelErrorOf, statusOf, WrongAddress } from "../transport/failure.ts";
import { transportOf } from "../transport/index.ts";
import type { Transport, WebFindings } from "../transport/transport.ts";

/** A request to extract structured data from a card, a chapter or a pasted page. */
export interface Question<Answer> {
  task: string;
  /** Outside text must be inside `quote`. */
  text: string;
  shape: z.ZodType<Answer>;
  /** A tolerant schema accepts any object, so this tells a real answer from an empty one. */
  usable(answer: Answer): boolean;
}

export type Extractor = <Answer>(question: Question<Answer>, call: ModelCall) => Promise<Answer>;

const maxTokens = 4_096;

export function extractorOf(transport: Transport, { inner: model, timeoutScale }: ModelSettings): Extractor {
  return async ({ task, text, shape, usable }, call) => {
    const prompt = singleTurn(task, text);
    const output = await withDeadline(call.signal, timeoutScale * deadlinesMs.extraction, (signal) =>
      transport.complete(
        { model, prompt, maxTokens, signal, meter: call.meter, background: true },
        jsonSchemaOf(shape),
      ),
    );
    const answers = jsonCandidates(output).flatMap((candidate) => shape.safeParse(candidate).data ?? []);
    const answer = answers.findLast(usable);
    if (answer === undefined) throw new ModelError("unusable", "the inner model's answer is not what was asked for");
    return answer;
  };
}

/** The server has no search route, or rejects the search tool. */
function cannotSearch(error: unknown): boolean {
  const failure = modelErrorOf(error);
  const status = statusOf(error);
  return failure instanceof WrongAddress || status === 501 || (status !== undefined && failure.failure === "rejected");
}

/** Uses the provider's own web search with the inner model. This server fetches no page itself. */
export async function searchWeb(models: ModelSettings, task: string, text: string): Promise<WebFindings> {
  const transport = transportOf(models);
  const prompt = singleTurn(task, text);
  return withDeadline(new AbortController().signal, deadlinesMs.extraction, async (signal) => {
    try {
      return await transport.search({ model: models.inner, prompt, maxTokens, signal, meter() {} });
    } catch (error) {
      if (cannotSearch(error)) return { searched: false, text: "", citations: [] };
      throw error;
    }
  });
}
