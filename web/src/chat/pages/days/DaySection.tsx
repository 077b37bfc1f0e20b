import type { JSX } from "preact";
import type { LifeEvent } from "../../../../../src/protocol/chat/life.ts";
import { links } from "../../../browser/route.ts";
import { daysStrings } from "../../../strings/chat/days.ts";
import { dayLabel, timeLabel } from "../../../strings/dates.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { nameOf } from "../../../ui/Identity.tsx";
import type { Chat } from "../../state/chat.ts";
import type { Quote } from "../../state/outbox.ts";
import type { Day } from "./feed.ts";

interface Props {
  day: Day;
  chat: Chat;
  /** Names the entry that the user came for. */
  anchor: string;
}

export function DaySection({ day: { at, events, diary }, chat, anchor }: Props): JSX.Element {
  const t = daysStrings();
  const label = dayLabel(at, chat.now());
  return (
    <section class="one-day" aria-label={label}>
      <h2>{label}</h2>
      <div>
        {events.map(({ id, at, text, feeling, thread }) => (
          <article key={id} class="happening" aria-current={anchor === `${id}` || undefined}>
            <Felt feeling={feeling} />
            <p dir="auto">{text}</p>
            <footer>
              <time>{timeLabel(at)}</time>
              {thread && <ThreadTag thread={thread} />}
              <Reply chat={chat} text={text} entry={{ kind: "event", id }} />
            </footer>
          </article>
        ))}
        {diary && (
          <article class="diary" aria-current={anchor === diary.date || undefined}>
            <h3>{t.diary(nameOf(chat.persona))}</h3>
            <p dir="auto">{diary.text}</p>
            <footer>
              <Reply chat={chat} text={diary.text} entry={{ kind: "diary", date: diary.date }} />
            </footer>
          </article>
        )}
      </div>
    </section>
  );
}

const sun =
  "M12 8.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6L7 7M17 17l1.4 1.4M5.6 18.4L7 17M17 7l1.4-1.4";
const cloud = "M7.5 16a4 4 0 0 1-.4-8 5.2 5.2 0 0 1 10 1 3.5 3.5 0 0 1-.4 7z";

/** How an event felt, as weather. Each holds from its `from` upward. */
const weathers = [
  { felt: "great", from: 0.6, path: sun },
  { felt: "good", from: 0.2, path: sun },
  { felt: "flat", from: -0.19, path: "M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z" },
  { felt: "bad", from: -0.59, path: cloud },
] as const;
const rain = { felt: "awful", path: `${cloud}M9 19l-.7 2M12.5 19l-.7 2M16 19l-.7 2` } as const;

function Felt({ feeling }: { feeling: number }): JSX.Element {
  const { felt, path } = weathers.find(({ from }) => feeling >= from) ?? rain;
  return (
    <svg class="icon felt" data-felt={felt} viewBox="0 0 24 24" role="img">
      <title>{daysStrings().felt[felt]}</title>
      <path d={path} />
    </svg>
  );
}

function ThreadTag({ thread: { title, move } }: { thread: NonNullable<LifeEvent["thread"]> }): JSX.Element {
  return (
    <span class="thread-tag" data-move={move} title={title}>
      <bdi class="clipped">{title}</bdi>
      {move !== "develops" && <b>{daysStrings().moves[move]}</b>}
    </span>
  );
}

function Reply({ chat, text, entry }: { chat: Chat; text: string; entry: Quote["entry"] }): JSX.Element {
  function reply(): void {
    chat.quote.value = { role: "persona", text, entry };
    location.assign(links.page());
  }
  return (
    <button type="button" class="reply" onClick={reply}>
      <Icon name="quote" />
      {daysStrings().reply}
    </button>
  );
}
