import { type ChatRow, listChats } from "../../../database/chats/chats.ts";
import { pagesOf, type Table, tables } from "../../../database/chats/replica.ts";
import { libraryTexts, splitText } from "../../../database/library/leaves.ts";
import { isOwnId } from "../../../database/library/personas.ts";
import type { User } from "../../../database/users/users.ts";
import { type ArchiveLine, archiveHeading, archiveLimits } from "../../../protocol/account/archive.ts";
import type { ChatObject } from "../../chat/object.ts";
import type { ChatState } from "../../chat/state/index.ts";
import type { AccountContext } from "../context.ts";
import { portable, withoutFuture } from "./portable-chat.ts";
import type { Spool } from "./spool.ts";
import { withUnread } from "./unread-chapters.ts";

type ChatStub = DurableObjectStub<ChatObject>;

const lineOf = (line: ArchiveLine): string => JSON.stringify(line);

/** The archive's text. Each chat is spooled first, so a slow download never holds up its writes to D1. */
export async function* archiveText(account: AccountContext, user: User, spool: Spool): AsyncGenerator<string> {
  const { db, userId, storage } = account;
  yield `${JSON.stringify(archiveHeading)}\n${lineOf({ type: "preferences", preferences: user.preferences })}\n`;
  let count = 2;
  const chats = await listChats(db, userId);
  const items = new Set<string>();
  for await (const { item, leaf, text } of withUnread(libraryTexts(db, userId), storage, spool)) {
    items.add(item);
    const pieces = splitText(text, archiveLimits.leafLineCharacters);
    for (const [index, text] of pieces.entries()) {
      yield `${lineOf({ type: "leaf", item, leaf, text, more: index < pieces.length - 1 })}\n`;
    }
    count += pieces.length;
  }
  for (const { id, persona } of chats) {
    // A chat outlives its deleted persona for a moment, and an import would refuse it.
    if (isOwnId(persona) && !items.has(persona)) continue;
    const chat = account.chat(id);
    await chat.withWritesPaused(user, async (row: ChatRow) => {
      for await (const line of chatLines(chat, row)) {
        spool.add(line);
        count += 1;
      }
    });
    spool.endChunk();
    yield* spool.chunks();
  }
  yield `${lineOf({ type: "end", count })}\n`;
}

async function* chatLines(chat: ChatStub, row: ChatRow): AsyncGenerator<string> {
  const { id, persona, sandbox, origin, createdAt, head } = row;
  if (!head) return;
  const state: ChatState = JSON.parse(head);
  const now = Date.now() + state.clockOffsetMs;
  yield lineOf({ type: "chat", id, persona, sandbox, origin, createdAt, head: portable(withoutFuture(state, now)) });
  for (const table of Object.keys(tables) as Table[]) {
    // Through the chat, so that each page is an invocation of its own, and D1's limit on queries is never near.
    for await (const rows of pagesOf((after) => chat.archivedPage(table, after), 0)) {
      for (const { key, body } of rows)
        yield lineOf({ type: "row", chat: id, table, key, body: withoutFuture(JSON.parse(body), now) });
    }
  }
}
