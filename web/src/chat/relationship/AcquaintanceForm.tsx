import "./acquaintance.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { limits } from "../../../../src/protocol/limits.ts";
import type { Stage } from "../../../../src/protocol/psyche/psyche.ts";
import type { Acquaintance, Relationship } from "../../../../src/protocol/psyche/relationship.ts";
import { api } from "../../api/client.ts";
import { useFetched, useRequest } from "../../api/hooks.ts";
import { relationshipStrings } from "../../strings/chat/relationship.ts";
import { Failure } from "../../ui/Failure.tsx";
import { onFormSubmit, Select, TextArea } from "../../ui/forms.tsx";
import { nameOf } from "../../ui/Identity.tsx";
import type { Chat } from "../state/chat.ts";

/** Null for a chat that has not begun, since asking would begin it. */
export function useRelationship(chat: Chat): {
  relationship: Relationship | null;
  failure: string | null;
  loading: boolean;
  onSaved(saved: Relationship): void;
} {
  const [saved, onSaved] = useState<Relationship | null>(null);
  const load = chat.last.value && (() => api("GET /chats/{chat}/relationship", { chat: chat.id }));
  const { value, failure, busy } = useFetched(load, [chat, load === null]);
  return { relationship: saved ?? value, failure, loading: busy && !saved, onSaved };
}

interface Props {
  chat: Chat;
  known: Acquaintance | null;
  onSaved(saved: Relationship): void;
}

/** How the two already know each other: what the user has said, or one quiet line that offers to say it. */
export function AcquaintanceForm({ chat, known, onSaved }: Props): JSX.Element {
  const t = relationshipStrings();
  const [draft, setDraft] = useState<Acquaintance | null>(null);
  const request = useRequest();
  const { backstory = "", startingStage = "stranger" } = known ?? {};

  if (!draft) {
    const told = backstory || (startingStage !== "stranger" && t.startingStages[startingStage]);
    return (
      <div class="acquaintance">
        {told && <p dir="auto">{told}</p>}
        <button type="button" class="link" onClick={() => setDraft({ backstory, startingStage })}>
          {told ? t.change : t.offer}
        </button>
      </div>
    );
  }

  const save = onFormSubmit(() =>
    request.run(async () => {
      onSaved(await api("PUT /chats/{chat}/relationship", { chat: chat.id, body: draft }));
      setDraft(null);
    }),
  );
  return (
    <form class="acquaintance" onSubmit={save}>
      <TextArea
        label={t.backstory}
        hint={t.backstoryHint(nameOf(chat.persona))}
        placeholder={t.backstoryExample}
        maxLength={limits.backstoryCharacters}
        value={draft.backstory}
        onInput={({ currentTarget }) => setDraft({ ...draft, backstory: currentTarget.value })}
      />
      <Select
        label={t.startingStage}
        value={draft.startingStage}
        options={Object.entries(t.startingStages) as [Stage, string][]}
        onChange={(startingStage) => setDraft({ ...draft, startingStage })}
      />
      <Failure code={request.failure} />
      <div class="buttons">
        <button type="submit" class="button primary" aria-busy={request.busy}>
          {t.save}
        </button>
        <button type="button" class="button" onClick={() => setDraft(null)}>
          {t.cancel}
        </button>
      </div>
    </form>
  );
}

/** Follows the greeting, until the user has written. */
export function AcquaintanceOffer({ chat }: { chat: Chat }): JSX.Element | null {
  const { relationship, onSaved } = useRelationship(chat);
  return relationship && <AcquaintanceForm chat={chat} known={relationship} onSaved={onSaved} />;
}
