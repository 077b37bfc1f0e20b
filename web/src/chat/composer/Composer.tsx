import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { commandIn } from "../../../../src/protocol/chat/commands.ts";
import { characterCount, limits } from "../../../../src/protocol/limits.ts";
import { hasMouse } from "../../browser/viewport.ts";
import { chatStrings } from "../../strings/chat/chat.ts";
import { Alert } from "../../ui/Failure.tsx";
import { isComposing, isSendKey, onFormSubmit } from "../../ui/forms.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { nameOf } from "../../ui/Identity.tsx";
import type { Chat } from "../state/chat.ts";
import { Quoted } from "../transcript/Message.tsx";
import { CommandList, useCompletion } from "./CommandList.tsx";

/** One suggestion is a dull line that may meet silence. A first message never does, so they last a few turns. */
const suggestForTurns = 4;

function unusedSuggestions({ isSandbox, history, outbox, persona }: Chat): string[] {
  const said = [
    ...history.messages.value.filter(({ role, command }) => role === "user" && !command),
    ...outbox.messages,
  ];
  const inCrisis = history.events.value.some((event) => event.type === "notice" && event.kind === "crisis");
  // In a sandbox, the next step after one message is to skip time.
  const turns = isSandbox ? 1 : suggestForTurns;
  if (!history.loaded.value || history.hasOlder.value || said.length >= turns || inCrisis) return [];
  return persona.suggestions.filter((line) => !said.some(({ text }) => text === line));
}

/** Calls back for a file dropped anywhere, which the browser would otherwise open in place of the chat. */
function useFileDrop(dropped: () => void): void {
  useEffect(() => {
    const intercept = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") dropped();
    };
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const) addEventListener(type, intercept, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

export function Composer({ chat }: { chat: Chat }): JSX.Element {
  const t = chatStrings();
  const name = nameOf(chat.persona);
  const input = useRef<HTMLTextAreaElement>(null);
  const [fileRefused, setFileRefused] = useState(false);
  const text = chat.draft.value.trim();
  const quote = chat.quote.value;
  const completion = useCompletion(chat.draft);
  const length = characterCount(text);

  function focus(): void {
    // On a phone, focus would raise the keyboard over what there is to read.
    if (hasMouse.value) input.current?.focus();
  }

  function send(): void {
    const message = chat.draft.value.trim();
    if (!message || characterCount(message) > limits.messageCharacters) return;
    chat.say(message);
    chat.draft.value = "";
    setFileRefused(false);
  }

  useEffect(focus, [quote?.text]);
  useFileDrop(() => setFileRefused(true));

  return (
    <form class="composer column" onSubmit={onFormSubmit(send)}>
      <Suggestions
        lines={unusedSuggestions(chat)}
        onPick={(line) => {
          chat.say(line, true);
          focus();
        }}
      />
      {fileRefused && <Alert>{t.textOnly(name)}</Alert>}
      <LengthNote length={length} />
      {quote && (
        <div class="quoting">
          <Quoted quote={quote} chat={chat} />
          <button type="button" class="icon-button" aria-label={t.unquote} onClick={() => (chat.quote.value = null)}>
            <Icon name="close" />
          </button>
        </div>
      )}
      <div class="entry">
        {completion.active && <CommandList completion={completion} />}
        <textarea
          ref={input}
          rows={1}
          dir="auto"
          enterkeyhint="send"
          aria-label={t.placeholder(name)}
          aria-autocomplete="list"
          aria-controls={completion.active && completion.id}
          aria-activedescendant={completion.active && `${completion.id}-${completion.active}`}
          placeholder={t.placeholder(name)}
          value={chat.draft.value}
          onInput={({ currentTarget: { value } }) => {
            chat.draft.value = value;
            chat.setTyping(value !== "" && !commandIn(value));
            setFileRefused(false);
          }}
          onBlur={() => chat.setTyping(false)}
          onKeyDown={(event) => {
            if (completion.takes(event)) return event.preventDefault();
            if (event.key === "Escape" && !isComposing(event)) chat.quote.value = null;
            if (!isSendKey(event)) return;
            event.preventDefault();
            send();
          }}
          // Word and Excel put a picture of the selection beside its text; then the text is what was meant.
          onPaste={({ clipboardData }) =>
            setFileRefused(!!clipboardData?.files.length && !clipboardData.getData("text"))
          }
        />
        <button
          type="submit"
          class="send"
          aria-label={t.send}
          disabled={length === 0 || length > limits.messageCharacters}
          // Taking the focus would lower a phone's keyboard after every message.
          onMouseDown={(event) => event.preventDefault()}
        >
          <Icon name="send" />
        </button>
      </div>
    </form>
  );
}

export function Suggestions({ lines, onPick }: { lines: string[]; onPick(line: string): void }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <ul class="suggestions" aria-label={chatStrings().suggestions}>
      {lines.map((line) => (
        <li key={line}>
          <button type="button" onClick={() => onPick(line)}>
            {line}
          </button>
        </li>
      ))}
    </ul>
  );
}

/** Appears as a message nears the limit. */
export function LengthNote({ length }: { length: number }): JSX.Element | null {
  const over = length - limits.messageCharacters;
  if (over > 0) {
    return <Alert>{chatStrings().tooLong(over)}</Alert>;
  }
  return length > limits.messageCharacters * 0.9 ? <p class="small-print">{chatStrings().length(length)}</p> : null;
}
