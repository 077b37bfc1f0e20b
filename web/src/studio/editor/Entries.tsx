import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { lifeStrings } from "../../strings/studio/life.ts";

interface Props<Item> {
  words: { title: string; hint: string; add: string };
  items: Item[];
  max?: number;
  blank(): Item;
  /** What a folded entry shows. */
  summary(item: Item): [title: string, aside?: string];
  onChange(items: Item[]): void;
  children(item: Item, change: (fields: Partial<Item>) => void): ComponentChildren;
}

/** A list of folded entries, of which one at a time is open for editing. */
export function Entries<Item>({
  words,
  items,
  max = Infinity,
  blank,
  summary,
  onChange,
  children,
}: Props<Item>): JSX.Element {
  const t = lifeStrings();
  const [open, setOpen] = useState<number | null>(null);
  function update(next: Item[], opened: number | null): void {
    setOpen(opened);
    onChange(next);
  }
  return (
    <fieldset class="entries">
      <legend>{words.title}</legend>
      <small>{words.hint}</small>
      {items.map((item, at) => {
        const [title, aside] = summary(item);
        return (
          <details
            key={at}
            class="tenet"
            open={at === open}
            onToggle={({ currentTarget }) => setOpen((now) => (currentTarget.open ? at : now === at ? null : now))}
          >
            <summary>
              {title || t.untitled} {aside && <small>{aside}</small>}
            </summary>
            <div class="stack">
              {children(item, (fields) => onChange(items.with(at, { ...item, ...fields })))}
              <button type="button" class="link" onClick={() => update(items.toSpliced(at, 1), null)}>
                {t.remove}
              </button>
            </div>
          </details>
        );
      })}
      {items.length < max && (
        <button type="button" class="link" onClick={() => update([...items, blank()], items.length)}>
          {words.add}
        </button>
      )}
    </fieldset>
  );
}
