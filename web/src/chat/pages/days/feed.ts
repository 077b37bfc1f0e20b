import type { Days, DiaryEntry, LifeEvent } from "../../../../../src/protocol/chat/life.ts";
import { instantOf } from "../../../../../src/protocol/time.ts";
import { api } from "../../../api/client.ts";
import { userZone } from "../../../api/time-zone.ts";
import { dateOf } from "../../../strings/dates.ts";

const pageSize = 30;

export interface Day {
  date: string;
  /** Its noon. */
  at: number;
  /** Morning first, so that a day reads as it went. */
  events: LifeEvent[];
  diary: DiaryEntry | undefined;
}

export interface Feed extends Pick<Days, "threads" | "cast"> {
  /** Newest first, and each one whole. */
  days: Day[];
  /** The moment before which the next page lies, or null if there is none. */
  olderBefore: number | null;
}

/** The latest days, or `feed` with the days before it. */
export async function nextPage(chat: string, feed?: Feed): Promise<Feed> {
  const query = { before: feed?.olderBefore ?? undefined, limit: pageSize };
  const { events, diary, threads, cast } = await api("GET /chats/{chat}/life", { chat, query });
  const eventDates = events.map(({ at }) => dateOf(at));
  const diaryDates = diary.map(({ date }) => date);
  const held = feed?.days ?? [];
  const dates = [...new Set([...eventDates, ...diaryDates])]
    .filter((date) => held.every((day) => day.date !== date))
    .sort()
    .reverse();
  // The two lists are cut apart, and a full one may stop in the middle of a day. That day waits for the next page.
  const cut = [eventDates, diaryDates].flatMap((list) => (list.length === pageSize && list[0]) || []);
  const whole = dates.filter((date, index) => index === 0 || cut.every((last) => date > last));
  const days = whole.map((date) => ({
    date,
    at: instantOf(`${date}T12:00`, userZone.value) ?? 0,
    events: events.filter((_, index) => eventDates[index] === date),
    diary: diary.find((entry) => entry.date === date),
  }));
  const oldest = days.at(-1);
  // Pages overlap by a morning, since a day's diary may be written after midnight.
  const olderBefore = cut.length > 0 && oldest ? oldest.at : null;
  return { threads, cast, days: [...held, ...days], olderBefore };
}

/** From the latest day back, until `enough` says so or there are no more. */
export async function loadUntil(chat: string, enough: (days: Day[]) => boolean): Promise<Feed> {
  let feed = await nextPage(chat);
  while (feed.olderBefore !== null && !enough(feed.days)) feed = await nextPage(chat, feed);
  return feed;
}
