import type { JSX } from "preact";
import type { PersonaFile, PersonaSummary } from "../../../src/protocol/persona/persona.ts";
import { api, jsonFile } from "../api/client.ts";
import { useRequest } from "../api/hooks.ts";
import { writtenFile } from "../api/written-file.ts";
import { links } from "../browser/route.ts";
import { chats, refreshRoster } from "../chat/state/roster.ts";
import { studioStrings } from "../strings/studio/studio.ts";
import { Input, onFormSubmit } from "../ui/forms.tsx";
import { Avatar, Name, nameOf, tintOf } from "../ui/Identity.tsx";
import { Problem } from "./Problem.tsx";
import { StudioPage } from "./StudioPage.tsx";

const middling = { openness: 50, conscientiousness: 50, extraversion: 50, agreeableness: 50, neuroticism: 50 };
const colors = ["#c2553f", "#48648c", "#4f8a6b", "#8a5a9c", "#b5832e", "#b3507a"];

async function create(file: Partial<PersonaFile>): Promise<void> {
  const { id } = await api("POST /personas", { body: jsonFile(file) });
  await refreshRoster();
  location.replace(links.editor(id));
}

export function NewPersona(): JSX.Element {
  const t = studioStrings();
  const { busy, error, run } = useRequest();

  function blank(name: string): Promise<void> {
    const color = colors[chats.value.length % colors.length];
    return create({ name, color, traits: middling, history: t.blankHistory, greeting: [t.blankGreeting] });
  }

  async function copy(persona: PersonaSummary): Promise<void> {
    const file = writtenFile(await api("GET /personas/{persona}", { persona: persona.id }));
    await create({ ...file, name: t.copyOf(nameOf(persona)), latinName: undefined });
  }

  return (
    <StudioPage title={t.make}>
      <div class="studio column stack">
        <h2>{t.fromBlank}</h2>
        <form class="naming" onSubmit={onFormSubmit(({ name = "" }) => run(() => blank(name)))}>
          <Input label={t.theirName} name="name" required autocomplete="off" />
          <button type="submit" class="button primary" aria-busy={busy}>
            {t.create}
          </button>
        </form>
        <Problem error={error} source="form" />
        <h2>{t.fromCopy}</h2>
        <ul class="cast">
          {chats.value
            .filter(({ persona }) => !persona.own)
            .map(({ persona }) => (
              <li key={persona.id} class="tinted" style={tintOf(persona)}>
                <button type="button" aria-busy={busy} onClick={() => run(() => copy(persona))}>
                  <Avatar persona={persona} />
                  <Name persona={persona} />
                  <small class="clipped">{persona.tagline}</small>
                </button>
              </li>
            ))}
        </ul>
      </div>
    </StudioPage>
  );
}
