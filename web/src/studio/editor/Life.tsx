import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { inLocale } from "../../../../src/protocol/locale.ts";
import { LifePart, lacks } from "../../../../src/protocol/persona/life.ts";
import type { PersonaFile } from "../../../../src/protocol/persona/persona.ts";
import { api } from "../../api/client.ts";
import { model } from "../../api/session.ts";
import { lifeStrings } from "../../strings/studio/life.ts";
import { Input, TextArea } from "../../ui/forms.tsx";
import { ScriptedNote } from "../../ui/ScriptedNote.tsx";
import type { EditOnServer, PersonaDraft } from "../draft.ts";
import { Section, Slider, TextField, withVersion } from "./controls.tsx";
import { Entries } from "./Entries.tsx";

type Stretch = PersonaFile["routine"][number];

const week = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;
const maxCast = 6;

export function LifeSection({ draft, editOnServer }: { draft: PersonaDraft; editOnServer: EditOnServer }): JSX.Element {
  const t = lifeStrings();
  const [file, language] = [draft.file.value, draft.language.value];
  const propose = (): void =>
    editOnServer(() => api("POST /personas/{persona}/life", { persona: draft.id }), t.proposed);
  const doingField = (
    { doing }: Pick<Stretch, "doing">,
    change: (fields: Pick<Stretch, "doing">) => void,
  ): JSX.Element => (
    <TextField
      label={t.doing}
      example={t.doingExample}
      language={language}
      value={doing}
      onChange={(doing = "") => change({ doing })}
    />
  );
  return (
    <Section title={t.life}>
      {LifePart.options.some((part) => lacks(file, part)) &&
        (model.value?.provider === "builtin" ? (
          <ScriptedNote text={t.needsModel} />
        ) : (
          <div class="deed">
            <small>{t.proposeHint}</small>
            <button type="button" class="button" onClick={propose}>
              {t.propose}
            </button>
          </div>
        ))}
      <Entries<Stretch>
        words={t.routine}
        items={file.routine}
        blank={() => ({ doing: "", from: "09:00", to: "12:00", busy: 0 })}
        summary={({ doing, from, to, days = [] }) => [
          inLocale(doing, language),
          [`${from}–${to}`, ...days.map((day) => t.dayNames[day])].join(" "),
        ]}
        onChange={(routine) => draft.change({ routine })}
      >
        {(entry, change) => (
          <>
            {doingField(entry, change)}
            <When entry={entry} change={change} />
            <Slider
              label={t.busy}
              ends={t.busyEnds}
              value={entry.busy * 100}
              onChange={(busy) => change({ busy: busy / 100 })}
            />
          </>
        )}
      </Entries>
      <Entries<PersonaFile["activities"][number]>
        words={t.activities}
        items={file.activities}
        blank={() => ({ doing: "", immersion: 0.3 })}
        summary={({ doing }) => [inLocale(doing, language)]}
        onChange={(activities) => draft.change({ activities })}
      >
        {doingField}
      </Entries>
      <Entries<PersonaFile["cast"][number]>
        words={t.cast}
        items={file.cast}
        max={maxCast}
        blank={() => ({ name: "", about: "" })}
        summary={({ name, about }) => [inLocale(name, language), inLocale(about, language)]}
        onChange={(cast) => draft.change({ cast })}
      >
        {(member, change) =>
          (["name", "about"] as const).map((part) => (
            <TextField
              key={part}
              label={t[part]}
              language={language}
              value={member[part]}
              onChange={(text = "") => change({ [part]: text })}
            />
          ))
        }
      </Entries>
      <Entries<PersonaFile["storylines"][number]>
        words={t.storylines}
        items={file.storylines}
        blank={() => ({ title: "", everyDays: 4, beats: [""] })}
        summary={({ title, beats }) => [
          inLocale(title, language),
          inLocale(beats, language)[0]?.replaceAll(" | ", " "),
        ]}
        onChange={(storylines) => draft.change({ storylines })}
      >
        {({ title, beats }, change) => (
          <>
            <TextField
              label={t.matter}
              language={language}
              value={title}
              onChange={(title = "") => change({ title })}
            />
            <Beats
              beats={inLocale(beats, language)}
              onChange={(next) => change({ beats: withVersion(beats, language, next) })}
            />
          </>
        )}
      </Entries>
    </Section>
  );
}

/** The file has no empty beats, so the box keeps what was typed for as long as it says the same. */
function Beats({ beats, onChange }: { beats: string[]; onChange(beats: string[]): void }): JSX.Element {
  const t = lifeStrings();
  const [typed, setTyped] = useState("");
  const linesOf = (text: string): string[] => text.split("\n").filter((line) => line.trim());
  const stored = beats.join("\n");
  return (
    <TextArea
      label={t.beats}
      hint={t.beatsHint}
      value={linesOf(typed).join("\n") === stored ? typed : stored}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        onChange(value.trim() ? linesOf(value) : [""]);
      }}
    />
  );
}

function When({ entry, change }: { entry: Stretch; change(fields: Partial<Stretch>): void }): JSX.Element {
  const t = lifeStrings();
  const days = entry.days ?? week;
  function toggle(day: (typeof week)[number]): void {
    const next = week.filter((one) => days.includes(one) !== (one === day));
    change({ days: next.length === week.length ? undefined : next });
  }
  return (
    <>
      <div class="removable">
        {(["from", "to"] as const).map((end) => (
          <Input
            key={end}
            type="time"
            label={t[end]}
            value={entry[end]}
            onChange={({ currentTarget }) => change({ [end]: currentTarget.value })}
          />
        ))}
      </div>
      <fieldset class="chips">
        <legend>{t.days}</legend>
        {week.map((day) => (
          <label key={day}>
            <input
              type="checkbox"
              checked={days.includes(day)}
              disabled={days.length === 1 && days[0] === day}
              onChange={() => toggle(day)}
            />
            <span>{t.dayNames[day]}</span>
          </label>
        ))}
      </fieldset>
    </>
  );
}
