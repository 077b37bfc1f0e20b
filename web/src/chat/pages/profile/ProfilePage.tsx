import "./profile.css";
import "./dossier.css";
import type { JSX } from "preact";
import type { Dimension, PersonaFile } from "../../../../../src/protocol/persona/persona.ts";
import { links } from "../../../browser/route.ts";
import { chatStrings } from "../../../strings/chat/chat.ts";
import { profileStrings } from "../../../strings/chat/profile.ts";
import { formStrings } from "../../../strings/studio/form.ts";
import { Failure } from "../../../ui/Failure.tsx";
import { Avatar, Name } from "../../../ui/Identity.tsx";
import { Together } from "../../relationship/Together.tsx";
import type { Chat } from "../../state/chat.ts";
import { ChatPage } from "../ChatPage.tsx";
import { Canon } from "./Canon.tsx";
import { Facts } from "./Facts.tsx";
import { LookUp } from "./LookUp.tsx";
import { useProfile } from "./profile.ts";

/** A persona's public side. History, secrets, knowledge, lore and prompts are left out, as spoilers. */
export function ProfilePage({ chat }: { chat: Chat }): JSX.Element {
  const t = profileStrings();
  const { persona } = chat;
  const profile = useProfile(persona.id);
  const { file, work } = profile.detail ?? {};
  return (
    <ChatPage chat={chat} title={chatStrings().pages.profile}>
      <div class="dossier">
        <header class="who">
          <Avatar persona={persona} />
          <h2>
            <Name persona={persona} />
          </h2>
          {file?.aliases.length ? <small>{t.aliases(file.aliases)}</small> : null}
          {persona.tagline !== persona.profile && <p class="tagline">{persona.tagline}</p>}
          <p dir="auto">{persona.profile}</p>
          {persona.interests.length > 0 && <small>{t.likes(persona.interests)}</small>}
          {persona.own && (
            <nav class="ways">
              <a href={links.editor(persona.id)}>{t.edit}</a>
              {work && <a href={links.work(work)}>{t.work}</a>}
            </nav>
          )}
          <Failure code={profile.failure} />
        </header>
        <Together chat={chat} />
        {file && (
          <>
            <Personality file={file} />
            <section class="stack">
              <h2>{t.facts}</h2>
              <Facts facts={file.facts} save={persona.own ? profile.setFacts : undefined} />
              <small>{t.fictional}</small>
              {persona.own && <LookUp persona={persona.id} profile={profile} />}
            </section>
            {file.habits.length > 0 && (
              <section class="stack">
                <h2>{t.habits}</h2>
                <ul class="points">
                  {file.habits.map((habit, index) => (
                    <li key={index}>{habit}</li>
                  ))}
                </ul>
              </section>
            )}
            {file.canon.length > 0 && <Canon memories={file.canon} />}
          </>
        )}
      </div>
    </ChatPage>
  );
}

function Personality({ file }: { file: PersonaFile }): JSX.Element {
  const t = profileStrings();
  const { dimensions, tropeNames } = formStrings();
  const scores = { ...file.traits, expressiveness: file.expressiveness, innerGap: file.innerGap };
  return (
    <section class="stack">
      <h2>{t.personality}</h2>
      <ul class="chips">
        {[...file.tropes.map((trope) => tropeNames[trope]), t.attachments[file.attachment]].map((name) => (
          <li key={name} class="chip">
            {name}
          </li>
        ))}
      </ul>
      {(Object.keys(dimensions) as Dimension[]).map((dimension) => {
        const score = scores[dimension];
        if (score === undefined) return null;
        return (
          <div key={dimension} class="profile-trait">
            <span>
              {dimensions[dimension][0]} {file.locked.includes(dimension) && <small>{t.locked}</small>}
            </span>
            <progress max={100} value={score} aria-hidden="true" />
            <b>{Math.round(score)}</b>
            {/* Evidence with no chapter is quoted from the persona's prompt, so only the editor shows it. */}
            {file.evidence[dimension]?.map(
              ({ quote, chapter }, index) =>
                chapter !== undefined && (
                  <blockquote key={index} dir="auto">
                    {quote} <small>{t.chapter(chapter)}</small>
                  </blockquote>
                ),
            )}
          </div>
        );
      })}
    </section>
  );
}
