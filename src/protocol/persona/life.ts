import * as z from "zod";
import { TimeOfDay } from "../account/account.ts";
import { CareKind, Stage, ToneCluster } from "../psyche/psyche.ts";
import { LocalisedLines, LocalisedText, localised, TextLine } from "./localised.ts";

// The parts of a persona's file that give it a life between messages. Rates are per minute.

const share = z.number().min(0).max(1);
const signed = z.number().min(-1).max(1);
const factor = z.number().min(0).max(10);

/** Each link between drives and mood is off unless the file sets it. */
export const DriveSettings = z.strictObject({
  connection: z
    .strictObject({
      rate: share.default(0.0007),
      accel: factor.default(0).describe("Growth is multiplied by (1 + connection) to this power"),
      accelDelayMinutes: z.number().min(0).default(0),
      boost: factor.default(1).describe("Multiplies growth while pleasure is under boostBelow"),
      boostBelow: signed.default(-0.2),
      dampen: factor.default(1).describe("The same under dampenBelow, in place of boost"),
      dampenBelow: signed.default(-0.4),
      relief: share.default(0).describe("What an activity takes off"),
    })
    .prefault({}),
  pride: z
    .strictObject({
      resting: signed.default(0),
      regress: share.default(0.003),
      defend: z
        .strictObject({ from: share, target: signed, rate: share })
        .optional()
        .describe("From this connection on, pride moves to the target"),
      erosion: share.default(0).describe("How fast connection of 0.5 or more wears pride down"),
      stingDays: z
        .number()
        .min(0)
        .max(60)
        .default(0)
        .describe("Writing first adds this times pride to the next cooldown"),
    })
    .prefault({}),
  unrest: z
    .strictObject({
      rise: z
        .strictObject({ from: share, rate: share })
        .optional()
        .describe("Waiting stirs them, from this connection on"),
      conflictRate: share.default(0).describe("So does wanting to write while too proud to"),
    })
    .prefault({}),
  moodLock: z
    .strictObject({ from: share, factor: share })
    .optional()
    .describe("From this connection on, a bad mood fades at this share of its pace"),
});
export type DriveSettings = z.infer<typeof DriveSettings>;

/** What is left out follows from traits and attachment. */
export const OpenerSettings = z.strictObject({
  cooldownMinutes: z.number().min(0).optional().describe("By default 0 if anxious, 120 if secure, 1440 if avoidant"),
  urgencyThreshold: z
    .number()
    .min(0)
    .max(100)
    .optional()
    .describe("At which an undated pending item is worth writing for"),
  voicesInsecurity: z.boolean().optional().describe("May ask, once an absence, whether the user is tired of them"),
});

export const weekdays = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"] as const;

const Doing = z.strictObject({
  doing: LocalisedText.describe('For the presence line: "bathing a corgi"'),
  say: LocalisedLines.optional().describe("How the builtin provider mentions it"),
});

/** A stretch of the day, on the user's clock. The first one that fits counts. */
export const RoutineEntry = Doing.extend({
  from: TimeOfDay,
  to: TimeOfDay,
  days: z.array(z.enum(weekdays)).min(1).optional(),
  busy: share.default(0),
});

/** What they do to distract themselves when upset, or too proud to write. */
export const Activity = Doing.extend({ immersion: z.number().min(0.15).max(0.6).default(0.3) });

/** A person, an animal or a place in their life. */
export const CastMember = z.strictObject({
  name: LocalisedText,
  about: LocalisedText.describe('Who or what it is to them: "her landlady, who feeds everyone"'),
});

/** Something going on in their life: the outline of one of a chat's first threads. One beat is enough. */
export const Storyline = z.strictObject({
  title: LocalisedText,
  name: LocalisedText.optional().describe("A name in its beats that the user may choose instead"),
  everyDays: z.number().min(0.5).default(4),
  beats: localised(z.array(TextLine).min(1)).describe("Each as they would tell it in a message"),
});

const Urgency = z.strictObject({ opening: LocalisedText.optional(), replying: LocalisedText.optional() });

/** How the voice is told to sound. */
export const ToneSettings = z.strictObject({
  expressiveness: share.optional().describe("How much of a feeling shows; by default from extraversion"),
  gap: share.optional().describe("How far what they say is from what they feel; by default from attachment"),
  cells: z.partialRecord(ToneCluster, z.partialRecord(z.enum(["1", "2", "3", "4", "5"]), LocalisedText)).default({}),
  urgency: z.partialRecord(z.enum(["aware", "urgent", "desperate"]), Urgency).default({}),
});

/** The parts that a model proposes for a persona that lacks them. */
export const LifePart = z.enum(["routine", "activities", "cast", "storylines", "beliefs", "secrets", "tone"]);
export type LifePart = z.infer<typeof LifePart>;

type Life = Record<Exclude<LifePart, "tone">, unknown[]> & { tone: { cells: object } };

export function lacks(life: Life, part: LifePart): boolean {
  return Object.keys(part === "tone" ? life.tone.cells : life[part]).length === 0;
}

/** The parts that are empty, and not on purpose. */
export function unsettledParts(life: Life & { leftEmpty: LifePart[] }): LifePart[] {
  return LifePart.options.filter((part) => lacks(life, part) && !life.leftEmpty.includes(part));
}

/** A stage that is left out takes the lines of the nearest one below it. */
export const CareLines = z.partialRecord(CareKind, z.partialRecord(Stage, LocalisedLines));
export type CareLines = z.infer<typeof CareLines>;
