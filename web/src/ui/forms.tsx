import type { ComponentChildren, JSX, TargetedSubmitEvent } from "preact";
import { useId } from "preact/hooks";
import { limits } from "../../../src/protocol/limits.ts";
import { commonStrings } from "../strings/common.ts";

/** For a field that holds a code or an address, and no prose. */
export const verbatim = { required: true, autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

/** A submit handler that is given the form's text fields by name. */
export function onFormSubmit(
  handle: (fields: Record<string, string | undefined>) => void,
): (event: TargetedSubmitEvent<HTMLFormElement>) => void {
  return (event) => {
    event.preventDefault();
    handle(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>);
  };
}

/** Whether the key belongs to an input method. Safari ends the composition first, so only its key code tells. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}

export function isSendKey(event: KeyboardEvent): boolean {
  return event.key === "Enter" && !event.shiftKey && !isComposing(event);
}

interface FieldProps {
  label: string;
  hint?: string;
  /** Renders the control, given the attributes that tie it to its label and hint. */
  children: (attributes: { id: string; "aria-describedby"?: string }) => ComponentChildren;
}

export function Field({ label, hint, children }: FieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export function Input({
  label,
  hint,
  ...input
}: Omit<FieldProps, "children"> & JSX.IntrinsicElements["input"]): JSX.Element {
  return (
    <Field label={label} hint={hint}>
      {(attrs) => <input {...attrs} {...input} />}
    </Field>
  );
}

export function TextArea({
  label,
  hint,
  ...textarea
}: Omit<FieldProps, "children"> & JSX.IntrinsicElements["textarea"]): JSX.Element {
  return (
    <Field label={label} hint={hint}>
      {(attrs) => <textarea dir="auto" rows={3} {...attrs} {...textarea} />}
    </Field>
  );
}

interface SelectProps<Value> {
  label: string;
  hint?: string;
  value: Value;
  options: (readonly [value: Value, name: string | undefined])[];
  onChange(value: Value): void;
}

export function Select<Value extends string>({
  label,
  hint,
  value,
  options,
  onChange,
}: SelectProps<Value>): JSX.Element {
  return (
    <Field label={label} hint={hint}>
      {(attrs) => (
        <select {...attrs} value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
          {options.map(([option, name]) => (
            <option key={option} value={option}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface SwitchProps {
  on: boolean;
  disabled?: boolean;
  onChange(on: boolean): void;
  children: ComponentChildren;
}

export function Switch({ on, disabled, onChange, children }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <span>{children}</span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={on}
        checked={on}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function NicknameField({
  nickname,
  onChange,
}: {
  nickname?: string;
  onChange?(name: string): void;
}): JSX.Element {
  return (
    <Input
      label={commonStrings().nickname}
      name="nickname"
      autocomplete="nickname"
      maxLength={limits.nicknameCharacters}
      defaultValue={nickname}
      onChange={(event) => onChange?.(event.currentTarget.value)}
    />
  );
}
