import { birthdayIn } from "../../../conduct/times/birthday.ts";
import type { Transaction } from "../storage/transaction.ts";
import { applyInput } from "../turn/decide.ts";

/** The engine goes by the memory of the user's birthday, so correcting or forgetting that moves the greeting too. */
export function followBirthday(tx: Transaction): void {
  const notes = tx.tables.memories.conflictingWith({ text: "", subject: "birthday", about: "user" });
  const birthday = notes.map(({ text }) => birthdayIn(text)).findLast(Boolean) ?? null;
  if (birthday !== tx.state.psyche.greetings.birthday) applyInput(tx, { type: "birthday", at: tx.now, birthday });
}
