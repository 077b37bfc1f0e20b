import type { PersonaDetail } from "../studio/studio.ts";
import { DriveSettings } from "./life.ts";
import type { PersonaFile } from "./persona.ts";

// What follows from traits and attachment where a file is silent. The formulas are fitted by eye to the shipped personas.

const missingRate = { secure: 0.0005, anxious: 0.0008, avoidant: 0.00055 };
const cooldownMinutes = { anxious: 0, secure: 120, avoidant: 1_440 };
const urgencyThreshold = { anxious: 60, secure: 70, avoidant: 88 };

export function drivesOf({
  drives,
  traits,
  attachment,
}: Pick<PersonaFile, "drives" | "traits" | "attachment">): DriveSettings {
  if (drives) return drives;
  const [outgoing, agreeable, sensitive] = [
    traits.extraversion / 100,
    traits.agreeableness / 100,
    traits.neuroticism / 100,
  ];
  const connection = {
    rate: missingRate[attachment] * 2 ** (outgoing + sensitive - 1),
    relief: 0.125 - sensitive / 10,
  };
  const resting = attachment === "avoidant" ? 0.5 - 0.3 * agreeable : Math.max(0, 0.4 - 0.8 * agreeable);
  const byAttachment = {
    secure: { connection, pride: { resting } },
    anxious: {
      connection: { ...connection, accel: outgoing, accelDelayMinutes: 60, boost: 1 + sensitive / 2, dampen: 0.6 },
      pride: { resting },
      unrest: { rise: { from: 0.3, rate: 0.0075 * sensitive } },
      moodLock: { from: 0.2, factor: 1 - 0.75 * sensitive },
    },
    avoidant: {
      connection: { ...connection, dampen: 0.5 },
      pride: {
        resting,
        defend: { from: 0.2, target: resting + 0.3, rate: 0.004 },
        erosion: 0.005,
        stingDays: 15 * resting,
      },
      unrest: { conflictRate: sensitive / 100 },
    },
  };
  // Rounded, since the studio writes these into the file when the owner changes one of them.
  const rounded = JSON.stringify(byAttachment[attachment], (_, value) =>
    typeof value === "number" ? Number(value.toPrecision(2)) : value,
  );
  return DriveSettings.parse(JSON.parse(rounded));
}

export interface Openers {
  cooldownMinutes: number;
  urgencyThreshold: number;
  voicesInsecurity: boolean;
}

export function openersOf({
  openers,
  traits,
  attachment,
}: Pick<PersonaFile, "openers" | "traits" | "attachment">): Openers {
  const { extraversion, neuroticism } = traits;
  return {
    cooldownMinutes: openers.cooldownMinutes ?? cooldownMinutes[attachment],
    urgencyThreshold: openers.urgencyThreshold ?? urgencyThreshold[attachment] + Math.round((55 - extraversion) / 5),
    voicesInsecurity: openers.voicesInsecurity ?? (attachment === "anxious" && neuroticism >= 70 && extraversion >= 50),
  };
}

/** A file as the API gives it: with the values that are in effect, beside those that it sets itself. */
export function filledFile(file: PersonaFile): Pick<PersonaDetail, "file" | "written"> {
  const { drives, openers } = file;
  return { file: { ...file, drives: drivesOf(file), openers: openersOf(file) }, written: { drives, openers } };
}
