import * as z from "zod";
import type { Appraisal } from "../../protocol/psyche/appraisal.ts";
import { PendingItem } from "../../protocol/psyche/psyche.ts";
import { Count, datedTexts, Instant } from "../../protocol/stored.ts";
import { dayMs, hourMs, yearsLater } from "../../protocol/time.ts";
import type { Temperament } from "../state/temperament.ts";

/** Things left unsaid, or worth asking about later. Each item's `urgency` is as of its `dueAt`. */
export const Pending = z.object({
  lastId: Count,
  items: datedTexts(PendingItem.extend({ createdAt: Instant }), ({ content, createdAt }) => [content, createdAt]),
});
export type Pending = z.infer<typeof Pending>;

const maxItems = 12;

function keptMs({ traits }: Temperament): number {
  return (2 + traits.conscientiousness / 10) * dayMs;
}

function urgencyPerHour({ traits }: Temperament): number {
  return traits.conscientiousness / 25;
}

/** Drops what has lapsed, and moves anniversaries on to their next year. */
function unexpired(temperament: Temperament, items: PendingItem[], now: number): PendingItem[] {
  const lapsedBefore = now - keptMs(temperament);
  return items.flatMap((item) => {
    let { dueAt } = item;
    while (item.yearly && dueAt < lapsedBefore) dueAt = yearsLater(dueAt, 1);
    return dueAt < lapsedBefore ? [] : [{ ...item, dueAt }];
  });
}

function urgencyAt(temperament: Temperament, item: PendingItem, now: number): number {
  return Math.min(100, item.urgency + (Math.max(0, now - item.dueAt) / hourMs) * urgencyPerHour(temperament));
}

export function pendingAt(temperament: Temperament, pending: Pending, now: number): PendingItem[] {
  return unexpired(temperament, pending.items, now).map((item) => ({
    ...item,
    urgency: urgencyAt(temperament, item, now),
  }));
}

export function revisePending(
  temperament: Temperament,
  pending: Pending,
  now: number,
  { newPending, resolvedPending }: Pick<Appraisal, "newPending" | "resolvedPending">,
): Pending {
  let { lastId } = pending;
  let items = unexpired(temperament, pending.items, now).flatMap((item) => {
    if (!resolvedPending.includes(item.id)) return [item];
    // A yearly item moves on to next year. Its stored time is approximate, so it counts as due from a day before.
    return item.yearly ? [{ ...item, dueAt: item.dueAt < now + dayMs ? yearsLater(item.dueAt, 1) : item.dueAt }] : [];
  });
  for (const { content, urgency, dueAt, yearly, promise } of newPending) {
    lastId += 1;
    items = items.filter((item) => item.content !== content);
    items.push({
      id: lastId,
      content,
      urgency,
      createdAt: now,
      dueAt: dueAt ?? now,
      yearly,
      raised: false,
      ...(promise && { promise }),
    });
  }
  // Over the cap, items dated in the future are kept first, or urgent old ones would crowd them out.
  const worth = (item: PendingItem): number => item.urgency + (item.dueAt > now ? 100 : 0);
  const kept = items.toSorted((a, b) => worth(b) - worth(a) || b.id - a.id).slice(0, maxItems);
  return { ...pending, lastId, items: items.filter((item) => kept.includes(item)) };
}

export function isDated({ dueAt, createdAt, yearly }: PendingItem): boolean {
  return yearly || dueAt > createdAt;
}

/** The items that will be worth writing first for: a dated one on its date, another once it is urgent enough. */
export function followUpTimes(
  temperament: Temperament,
  pending: Pending,
  now: number,
  threshold: number,
): { item: PendingItem; followUpAt: number }[] {
  return unexpired(temperament, pending.items, now).flatMap((item) => {
    const lacking = isDated(item) ? 0 : threshold - item.urgency;
    const waitMs = lacking > 0 ? Math.ceil((lacking / urgencyPerHour(temperament)) * hourMs) : 0;
    return item.raised || waitMs > keptMs(temperament) ? [] : [{ item, followUpAt: item.dueAt + waitMs }];
  });
}

/** The item stays after the persona has asked about it, so that the user's answer is understood. */
export function markRaised(temperament: Temperament, pending: Pending, now: number, id: number): Pending {
  const items = unexpired(temperament, pending.items, now).map((item) => {
    if (item.id !== id) return item;
    return item.yearly ? { ...item, dueAt: yearsLater(item.dueAt, 1) } : { ...item, raised: true };
  });
  return { ...pending, items };
}
