import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { minuteMs } from "../../../../../src/protocol/time.ts";
import { usePolled, useRequest } from "../../../api/hooks.ts";
import { model } from "../../../api/session.ts";
import { route } from "../../../browser/route.ts";
import { pageVisible } from "../../../browser/viewport.ts";
import { daysStrings } from "../../../strings/chat/days.ts";
import { Failure } from "../../../ui/Failure.tsx";
import { nameOf } from "../../../ui/Identity.tsx";
import { ScriptedNote } from "../../../ui/ScriptedNote.tsx";
import { toast } from "../../../ui/Toast.tsx";
import type { Chat } from "../../state/chat.ts";
import { ChatPage } from "../ChatPage.tsx";
import { DaySection } from "./DaySection.tsx";
import { type Day, type Feed, loadUntil, nextPage } from "./feed.ts";
import "./days.css";

/** Nothing wakes a chat for an event, so no frame tells of one until somebody asks. */
const refreshEveryMs = 2 * minuteMs;

/** `anchor` is an event's id, or the date of a diary entry. */
function holds(days: Day[], anchor: string): boolean {
  return days.some(({ events, diary }) => diary?.date === anchor || events.some(({ id }) => `${id}` === anchor));
}

export function DaysPage({ chat }: { chat: Chat }): JSX.Element {
  const t = daysStrings();
  const name = nameOf(chat.persona);
  const { anchor } = route.value;
  const visible = pageVisible.value;
  const oldestShown = useRef<string>(undefined);
  const enough = (days: Day[]): boolean =>
    (!anchor || holds(days, anchor)) && days.some(({ date }) => date <= (oldestShown.current ?? date));
  // All that is shown is fetched again, since forgetting may have taken any of it.
  const latest = usePolled(() => loadUntil(chat.id, enough), [chat.history.events.value, anchor]);
  const [longer, setLonger] = useState<{ from: Feed | null; feed: Feed } | null>(null);
  const feed = longer?.from === latest.value ? longer.feed : latest.value;
  oldestShown.current = feed?.days.at(-1)?.date;

  useEffect(() => {
    if (!visible) return;
    const timer = setInterval(latest.refresh, refreshEveryMs);
    return () => clearInterval(timer);
  }, [visible, anchor]);
  useEffect(() => {
    if (!feed || !visible) return;
    const at = feed.days.find(({ events }) => events.length > 0)?.events.at(-1)?.at;
    chat.newEntries.markSeen({ at, date: feed.days.find(({ diary }) => diary)?.date });
  }, [feed]);
  const found = feed && anchor ? holds(feed.days, anchor) : undefined;
  useLayoutEffect(() => {
    if (found) document.querySelector(".days [aria-current]")?.scrollIntoView({ block: "center" });
    else if (found === false) toast(t.gone);
  }, [found, anchor]);

  return (
    <ChatPage chat={chat} title={t.title(name)}>
      <Failure code={latest.failure} />
      {feed && (
        <div class="days">
          <Lately feed={feed} />
          {feed.days.map((day) => (
            <DaySection key={day.date} day={day} chat={chat} anchor={anchor} />
          ))}
          {feed.days.length === 0 && (
            <p class="nothing">{(model.value?.provider === "builtin" ? t.emptyWithoutModel : t.empty)(name)}</p>
          )}
          {feed.olderBefore !== null && (
            <Older load={async () => setLonger({ from: latest.value, feed: await nextPage(chat.id, feed) })} />
          )}
          <ScriptedNote text={t.needsModel} />
        </div>
      )}
    </ChatPage>
  );
}

/** The open threads, and the cast. */
function Lately({ feed: { threads, cast } }: { feed: Feed }): JSX.Element | null {
  const t = daysStrings();
  if (threads.length + cast.length === 0) return null;
  return (
    <section class="lately" aria-label={t.threads}>
      {threads.length > 0 && <h2>{t.threads}</h2>}
      <ul class="threads">
        {threads.map(({ id, title, state, decided }) => (
          <li key={id}>
            <h3 dir="auto">{title}</h3>
            <p dir="auto">{state}</p>
            {decided && <p class="decided">{t.decided(decided)}</p>}
          </li>
        ))}
      </ul>
      {cast.length > 0 && (
        <details>
          <summary>
            <b>{t.cast}</b>
            <span class="clipped">{cast.map(({ name }) => name).join(" · ")}</span>
          </summary>
          <dl>
            {cast.map(({ name, about }) => (
              <div key={name}>
                <dt dir="auto">{name}</dt> <dd dir="auto">{about}</dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </section>
  );
}

/** Loads by itself as it comes into view. After a failure it waits to be pressed. */
function Older({ load }: { load(): Promise<void> }): JSX.Element {
  const { busy, failure, run } = useRequest();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (busy || failure || !button.current) return;
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && button.current?.click());
    observer.observe(button.current);
    return () => observer.disconnect();
  }, [busy, failure]);
  return (
    <div class="older">
      <Failure code={failure} />
      <button ref={button} type="button" class="link" aria-busy={busy} onClick={() => run(load)}>
        {daysStrings().older}
      </button>
    </div>
  );
}
