import type { Preferences } from "../../protocol/account/account.ts";
import type { Helpline } from "../../protocol/chat/events.ts";
import type { HelplineRegion, Locale } from "../../protocol/locale.ts";
import { regionOf } from "../../protocol/region.ts";
import { crisisText as en } from "../locales/en/crisis.ts";
import { crisisText as zh } from "../locales/zh/crisis.ts";
import helplinesByRegion from "./helplines.json" with { type: "json" };

type Lines = { name: Record<Locale, string>; phone: string; note?: Record<Locale, string> }[];

const regions: Record<string, Lines> = helplinesByRegion satisfies Record<HelplineRegion, Lines>;

export function crisisNotice(
  user: Pick<Preferences, "region" | "timeZone">,
  locale: Locale,
): { text: string; helplines: Helpline[] } {
  const helplines = (regions[regionOf(user) ?? ""] ?? []).map(({ name, phone, note }) => ({
    name: name[locale],
    phone,
    ...(note && { note: note[locale] }),
  }));
  return { text: { en, zh }[locale](helplines), helplines };
}
