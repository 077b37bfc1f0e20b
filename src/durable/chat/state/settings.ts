import * as z from "zod";
import type { SandboxOrigin } from "../../../database/schema.ts";
import type { User } from "../../../database/users/users.ts";
import { localeOf } from "../../../protocol/locale.ts";

/** Whose chat this is, and how they want it. */
export const SettingsSlice = z.object({
  personaId: z.string(),
  sandbox: z.boolean(),
  origin: z.custom<SandboxOrigin>(),
  user: z.custom<User>(),
  /** The host that the last disclosure named as receiving the user's text. Absent in a state from 0.1.0. */
  recipient: z.string().nullish(),
  /** The language that the user last wrote in. */
  locale: z.enum(["zh", "en"]),
  /** Set by `/tone off`. */
  plainTone: z.boolean(),
  /** How the user says that the two already know each other. */
  backstory: z.string().default(""),
});
type SettingsSlice = z.infer<typeof SettingsSlice>;

export function setUser(state: SettingsSlice, user: User): void {
  const { language } = user.preferences;
  if (language !== state.user.preferences.language) state.locale = localeOf(language);
  state.user = user;
}

export function changeSettings(
  state: SettingsSlice,
  changes: Partial<Pick<SettingsSlice, "recipient" | "locale" | "plainTone" | "backstory">>,
): void {
  Object.assign(state, changes);
}
