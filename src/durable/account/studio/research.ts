import { RpcTarget } from "cloudflare:workers";
import { redact } from "../../../conduct/redact.ts";
import { readWork } from "../../../database/library/works.ts";
import { findUser } from "../../../database/users/users.ts";
import { searchWeb } from "../../../mind/inner/extractor.ts";
import { isRefusal, Refusal } from "../../../protocol/errors.ts";
import { startOf } from "../../../protocol/limits.ts";
import { localeOf } from "../../../protocol/locale.ts";
import { FactName, type ProfileFacts } from "../../../protocol/persona/background.ts";
import type { PersonaFile } from "../../../protocol/persona/persona.ts";
import type { FactLookUp, FoundFacts, PersonalityRequest, SavedPersona } from "../../../protocol/studio/studio.ts";
import {
  type FactsResult,
  factQuestions,
  mergeFacts,
  type Passage,
  realPersonMark,
  searchTask,
  subjectOf,
  supportedFacts,
} from "../../../studio/research/facts.ts";
import {
  type Material,
  materialOf,
  type PersonalityAnswer,
  personalityQuestion,
  withScores,
} from "../../../studio/research/personality.ts";
import type { Studio } from "./studio.ts";

export const realPerson = "The model takes this for a real person, and real people are not modelled.";

const causes = {
  noModel: { en: "No model is connected.", zh: "没有连接模型。" },
  noText: { en: "There is no text to read.", zh: "没有可供分析的文字。" },
  spent: { en: "Today's model calls are used up.", zh: "今天的模型调用次数已用完。" },
  failed: { en: "The model failed.", zh: "模型没有给出可用的回答。" },
  realPerson: { en: realPerson, zh: "模型认为这是真实人物，我们不为真实人物建模。" },
};

const fromPrior = {
  en: " The personality comes from the trope tags alone, or is 50 throughout without one.",
  zh: "性格只按属性标签设定，没有标签时各项均为 50。",
};

/** Says, in the user's language, why the personality was not assessed. */
async function warningsOf({ account }: Studio, cause: keyof typeof causes): Promise<string[]> {
  const user = await findUser(account.db, account.userId);
  const locale = user ? localeOf(user.preferences.language) : "en";
  return [causes[cause][locale] + fromPrior[locale]];
}

/** The model's assessment, or a warning that says why there is none. */
async function askPersonality(
  studio: Studio,
  file: PersonaFile,
  material: Material,
): Promise<{ answer?: PersonalityAnswer; warnings: string[]; failure?: Refusal }> {
  if (!(await studio.hasModel())) return { warnings: await warningsOf(studio, "noModel") };
  if (material.every(({ text }) => !text.trim())) return { warnings: await warningsOf(studio, "noText") };
  try {
    const question = personalityQuestion(file, material, studio.account.settings().promptTokens);
    return { answer: await studio.ask(question), warnings: [] };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { warnings: await warningsOf(studio, error.code === "budget_spent" ? "spent" : "failed"), failure: error };
  }
}

/** Falls back on the tropes if the model fails. It waits for the model, so never call it inside `Library.change`. */
export async function withPersonality(
  studio: Studio,
  file: PersonaFile,
  material: Material,
): Promise<{ file: PersonaFile; warnings: string[] }> {
  const { answer, warnings } = await askPersonality(studio, file, material);
  if (answer?.realPerson) return { file: withScores(file), warnings: await warningsOf(studio, "realPerson") };
  return { file: withScores(file, material, answer), warnings };
}

const cited = { max: 30, characters: 500 };

/** Has the inner model assess a persona or find facts. Each result is applied to the version stored when it arrives. */
export class Research extends RpcTarget {
  readonly #studio: Studio;

  constructor(studio: Studio) {
    super();
    this.#studio = studio;
  }

  async personality(id: string, { tropes }: PersonalityRequest): Promise<SavedPersona> {
    const { library } = this.#studio;
    const { file } = await library.get(id);
    const tags = { tropes: [...new Set(tropes ?? file.tropes)] };
    const material = materialOf(file);
    const { answer, warnings, failure } = await askPersonality(this.#studio, { ...file, ...tags }, material);
    // A temporary failure must not reset the scores of an earlier assessment.
    if (failure) throw failure;
    if (answer?.realPerson) throw new Refusal("real_person", realPerson);
    await library.change(id, (own) => ({ file: withScores({ ...own.file, ...tags }, material, answer) }));
    return { id, name: file.name, warnings };
  }

  async facts(id: string, { text, source, reference }: FactLookUp): Promise<FoundFacts> {
    const { library, account } = this.#studio;
    const { file, work } = await library.get(id);
    const subject = subjectOf(file, work ? (await readWork(account.db, account.userId, work))?.title : "");
    const found =
      text === undefined
        ? await this.#fromWeb(subject)
        : await this.#fromText(subject, { text: redact(text), source, reference: redact(reference) });

    let merged = mergeFacts({}, {});
    await library.change(id, (own) => {
      merged = mergeFacts(own.file.facts, found);
      return { file: { ...own.file, facts: merged.facts } };
    });
    const { facts, added, conflicts } = merged;
    return { added, conflicts, unknown: FactName.options.filter((name) => !facts[name]) };
  }

  async #fromText(subject: string, passage: Passage): Promise<ProfileFacts> {
    return supportedFacts((await this.#read(subject, passage.text)).facts, [passage]);
  }

  /** Two calls: the search answers in prose, since only prose has citations, and the second reads only the cited text. */
  async #fromWeb(subject: string): Promise<ProfileFacts> {
    const { searched, text, citations } = await this.#studio.withModel((models) =>
      searchWeb(models, searchTask, subject),
    );
    if (text.includes(realPersonMark)) throw new Refusal("real_person", realPerson);
    if (!searched) {
      throw new Refusal("no_web_search", "This server's model does not search the web. Paste a page's text instead.");
    }
    const pages = citations
      .filter(({ url }) => /^https?:\/\/\S+$/i.test(url) && url.length <= cited.characters)
      .slice(0, cited.max)
      .map(({ url, text }) => ({ reference: redact(url), text: startOf(redact(text), cited.characters) }));
    if (pages.length === 0) return {};
    const numbered = pages.map(({ reference, text }, index) => `${index + 1}. ${reference}\n${text}`);
    const { facts, official } = await this.#read(subject, numbered.join("\n\n"));
    return supportedFacts(
      facts,
      pages.map((page, index) => ({ ...page, source: official.includes(index + 1) ? "official" : "wiki" })),
    );
  }

  async #read(subject: string, text: string): Promise<Pick<FactsResult, "facts" | "official">> {
    const readings: FactsResult[] = [];
    for (const question of factQuestions(subject, text, this.#studio.account.settings().promptTokens)) {
      const reading = await this.#studio.ask(question);
      if (reading.realPerson) throw new Refusal("real_person", realPerson);
      readings.push(reading);
    }
    return { facts: readings.flatMap(({ facts }) => facts), official: readings.flatMap(({ official }) => official) };
  }
}
