import type { PersonaFile } from "../../../src/protocol/persona/persona.ts";
import type { PersonaDetail } from "../../../src/protocol/studio/studio.ts";

/** The file to edit and send back, so that what follows from the traits goes on following them. */
export function writtenFile({ file, written }: Pick<PersonaDetail, "file" | "written">): PersonaFile {
  return { ...file, drives: written.drives, openers: written.openers };
}
