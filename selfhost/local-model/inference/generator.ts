import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import { type CompletionChunk, type CompletionJob, JobRefused, type TemplateMessage } from "../messages.ts";
import type { LlamaLibrary, LlamaModel, LlamaSequence } from "./library.ts";

/** A cache is made with this much room after its prompt, so that a chat can grow for a while before it needs a larger one. */
const spareTokens = { chat: 4_096, background: 768 };
/** What the GPU is asked to leave free for the caches together. */
const plannedTokens = 26_624;
/** Text is held back while it ends inside a character, but not for ever. */
const mostHeldTokens = 8;

/** Generates text. Each kind of call has a cache of its own, so none evicts another's prompt. */
export class TextGenerator {
  readonly #library: LlamaLibrary;
  readonly #model: LlamaModel;
  readonly #tokensOf: ReturnType<typeof prompter>;
  readonly #caches = new Map<string, LlamaSequence>();

  static async load(library: LlamaLibrary, modelPath: string): Promise<TextGenerator> {
    const llama = await library.getLlama({ build: "never", logLevel: "error", progressLogs: false });
    const model = await llama.loadModel({ modelPath, gpuLayers: { fitContext: { contextSize: plannedTokens } } });
    return new TextGenerator(library, model);
  }

  private constructor(library: LlamaLibrary, model: LlamaModel) {
    this.#library = library;
    this.#model = model;
    this.#tokensOf = prompter(library, model);
  }

  /** Awaits `between` before each small piece of work, and stops if that throws. */
  async *run(job: CompletionJob, between: () => Promise<void>): AsyncGenerator<CompletionChunk> {
    await between();
    const prompt = this.#tokensOf(job.messages);
    const options = { ...job.sampling, seed: randomInt(2 ** 31), grammarEvaluationState: await this.#grammar(job) };
    const cache = this.#borrowed(job, prompt) ?? (await this.#cacheFor(job, prompt.length));
    try {
      const cachedTokens = await this.#read(cache, prompt.slice(0, -1), between);
      const room = Math.min(job.maxTokens, cache.contextSize - prompt.length - 1);
      const output: number[] = [];
      let shown = 0;
      for await (const token of cache.evaluate(prompt.slice(-1), options)) {
        output.push(token);
        const text = this.#model.detokenize(output.slice(shown), false, output.slice(0, shown));
        if (!text.endsWith("\ufffd") || output.length - shown >= mostHeldTokens) {
          shown = output.length;
          yield { text };
        }
        if (output.length >= room) break;
        await between();
      }
      const finish = output.length >= room ? "length" : "stop";
      yield { finish, promptTokens: prompt.length, cachedTokens, outputTokens: output.length };
    } finally {
      if (!recurs(job)) await this.#drop(cacheKeyOf(job));
    }
  }

  /** Brings the cache up to `tokens`, and gives how many of them it had. What is read stays, even if the call is aborted. */
  async #read(cache: LlamaSequence, tokens: number[], between: () => Promise<void>): Promise<number> {
    await cache.adaptStateToTokens(tokens, false);
    const cached = cache.nextTokenIndex;
    const batch = batchFor(this.#model);
    for (let from = cached; from < tokens.length; from += batch) {
      await between();
      await cache.evaluateWithoutGeneratingNewTokens(tokens.slice(from, from + batch));
    }
    return cached;
  }

  async #grammar({ grammar }: CompletionJob): Promise<object | undefined> {
    if (!grammar) return undefined;
    const parsed = await this.#model.llama.createGrammar({ grammar }).catch(() => {
      throw new JobRefused("response_format: the schema is too complex");
    });
    return new this.#library.LlamaGrammarEvaluationState({ model: this.#model, grammar: parsed });
  }

  /** A call with no cache of its own borrows one that holds most of its prompt. Only that cache's tail is overwritten. */
  #borrowed({ role, maxTokens }: CompletionJob, prompt: number[]): LlamaSequence | undefined {
    if (role !== "other") return undefined;
    return [this.#caches.get("inner"), this.#caches.get("voice")].find(
      (cache) =>
        cache &&
        cache.contextSize > prompt.length + maxTokens &&
        cache.compareContextTokens(prompt).firstDifferentIndex > prompt.length / 2,
    );
  }

  /** Sized by need, since a token of cache takes over 100 KB. */
  async #cacheFor(job: CompletionJob, promptTokens: number): Promise<LlamaSequence> {
    const { role, maxTokens } = job;
    const key = cacheKeyOf(job);
    const { trainContextSize } = this.#model;
    if (promptTokens + 2 > trainContextSize)
      throw new JobRefused("the prompt is longer than the maximum context length");
    const sizeFor = (more: number): number => Math.min(trainContextSize, promptTokens + more + 1);
    const kept = this.#caches.get(key);
    if (kept && kept.contextSize >= sizeFor(maxTokens)) return kept;
    await this.#drop(key);
    const grown = role === "background" ? maxTokens + spareTokens.background : Math.max(maxTokens, spareTokens.chat);
    const context = await this.#model.createContext({
      contextSize: sizeFor(recurs(job) ? grown : maxTokens),
      threads: threadsFor(this.#model),
    });
    const cache = context.getSequence();
    this.#caches.set(key, cache);
    return cache;
  }

  async #drop(key: string): Promise<void> {
    await this.#caches.get(key)?.context.dispose();
    this.#caches.delete(key);
  }
}

function cacheKeyOf({ role, task }: CompletionJob): string {
  return role === "background" ? `${role} ${task}` : role;
}

/** Whether its cache is worth its memory afterwards. That of a card or a chapter is large, and seldom needed again. */
function recurs({ role, task }: CompletionJob): boolean {
  return role === "background" ? task !== undefined : role !== "other";
}

/** With a smaller share of the weights, a thread spends longer synchronising than working. */
const leastBytesPerThread = 16e6;
/** A core reads about 16 tokens a second into a model of 2 GB. */
const tokenBytesPerSecond = 32e9;

/** Physical cores, since threads that share one wait for each other. */
function threadsFor({ llama, size }: LlamaModel): number {
  return Math.min(llama.cpuMathCores, availableParallelism(), Math.ceil(size / leastBytesPerThread));
}

/** Tokens of a prompt to read at once: about a second's work, which is how long an abort or a reply may have to wait. */
function batchFor(model: LlamaModel): number {
  const inASecond = (threadsFor(model) * tokenBytesPerSecond) / model.size;
  return model.gpuLayers > 0 ? 512 : Math.min(512, 32 * Math.max(1, Math.round(inASecond / 32)));
}

const placeholder = /\u{e000}(\d+)\u{e001}/u;

/**
 * Turns messages into tokens by the model's own chat template, with thinking off. The template sees only placeholders,
 * so that nothing a user writes can pass for a control token or for one of the template's switches.
 */
function prompter({ Template }: LlamaLibrary, model: LlamaModel): (messages: TemplateMessage[]) => number[] {
  const source = model.fileInfo.metadata.tokenizer.chat_template;
  if (!source) throw new Error("the file has no chat template; choose an instruct or chat model");
  const template = new Template(source);
  const { bos, bosString, eosString, shouldPrependBosToken } = model.tokens;

  function render(messages: TemplateMessage[]): string {
    try {
      return template.render({
        messages: messages.map(({ role }, index) => ({ role, content: `\u{e000}${index}\u{e001}` })),
        add_generation_prompt: true,
        enable_thinking: false,
        bos_token: bosString ?? "",
        eos_token: eosString ?? "",
      });
    } catch (error) {
      // Such as "System role not supported", which the Worker's transport works around.
      throw new JobRefused((error as Error).message);
    }
  }

  return (messages) => {
    const tokens = render(messages)
      .split(placeholder)
      .flatMap((part, index) => {
        const isTemplate = index % 2 === 0;
        const text = isTemplate ? part : (messages[Number(part)]?.content ?? "");
        return model.tokenize(text, isTemplate, index > 0 ? "trimLeadingSpace" : undefined);
      });
    return shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens;
  };
}
