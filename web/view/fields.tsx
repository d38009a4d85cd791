import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Icon, type IconName } from "./icon.js";

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface ChoiceProps<Value extends string> extends FieldProps<Value> {
  /** What each value is called. */
  readonly options: Readonly<Partial<Record<Value, string>>>;
}

const WHOLE = /^-?\d{1,15}$/;
const DECIMAL = /^(?:\d+[.,]?\d*|[.,]\d+)$/;
const KEY_COUNTS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** One of a few choices, all in view. With `hasIcons`, each value is also the name of its icon. */
export function Segments<Value extends string>(props: ChoiceProps<Value> & { hasIcons?: boolean }): JSX.Element {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend class="unseen">{props.label}</legend>
      {entriesOf(props.options).map(([value, words]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={(): void => props.onChange(value)}
          />
          {props.hasIcons && <Icon name={value as IconName} />}
          {words}
        </label>
      ))}
    </fieldset>
  );
}

/** One of many choices. */
export function Select<Value extends string>(
  props: ChoiceProps<Value> & { allows?: (value: Value) => boolean },
): JSX.Element {
  const id = useId();
  return (
    <Field id={id} label={props.label}>
      <select
        id={id}
        value={props.value}
        onChange={({ currentTarget }): void => props.onChange(currentTarget.value as Value)}
      >
        {entriesOf(props.options).map(([value, words]) => (
          <option key={value} value={value} disabled={props.allows?.(value) === false}>
            {words}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** A number, or none. It must be whole, unless it `takesFractions`. The up and down keys count by one. */
export function NumberField(
  props: FieldProps<number | undefined> & {
    least?: number;
    takesFractions?: boolean;
    placeholder?: string | undefined;
  },
): JSX.Element {
  const { label, value, least = -Infinity, takesFractions, placeholder } = props;
  const numberIn = (text: string): number | undefined => (text.trim() ? Number(text.replace(",", ".")) : undefined);
  const faultIn = (text: string): string | undefined => {
    const isNumber = (takesFractions ? DECIMAL : WHOLE).test(text.trim());
    if (text.trim() === "" || (isNumber && (numberIn(text) as number) >= least)) return undefined;
    const range = Number.isFinite(least) ? ` of ${least} or more` : "";
    return `“${label}” must be a ${takesFractions ? "" : "whole "}number${range}, and “${text}” is not.`;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (value === undefined || !(event.key in KEY_COUNTS)) return;
    event.preventDefault();
    props.onChange(Math.max(least, value + KEY_COUNTS[event.key]));
  };
  return (
    <TextField
      label={label}
      value={String(value ?? "")}
      onChange={(text): void => props.onChange(numberIn(text))}
      faultIn={faultIn}
      extras={{ inputMode: takesFractions ? "decimal" : "numeric", placeholder, onKeyDown }}
    />
  );
}

/** Some text, reported when the user has finished with it. Text with a fault stays in the field, above the reason. */
export function TextField(
  props: FieldProps<string> & { extras?: object; faultIn?: (text: string) => string | undefined },
): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; over: string; fault?: string | undefined } | undefined>();
  // A refused text gives way to a value that was set in some other way.
  const draft = typed?.fault && typed.over !== props.value ? undefined : typed;
  const finish = (text: string): void => {
    const fault = props.faultIn?.(text);
    setTyped(fault ? { text, over: props.value, fault } : undefined);
    if (!fault) props.onChange(text);
  };
  return (
    <Field id={id} label={props.label} fault={draft?.fault}>
      <input
        id={id}
        type="text"
        {...props.extras}
        value={draft?.text ?? props.value}
        aria-invalid={draft?.fault !== undefined}
        aria-describedby={draft?.fault && `${id}-fault`}
        onInput={({ currentTarget }): void => setTyped({ text: currentTarget.value, over: props.value })}
        onChange={({ currentTarget }): void => finish(currentTarget.value)}
      />
    </Field>
  );
}

/** Does something that uses the fields of the section with some id, or else takes the user to the first that has a fault. */
export function unlessFaulty(sectionId: string, action: () => unknown): void {
  const faulty = document.querySelector<HTMLElement>(`#${sectionId} [aria-invalid="true"]`);
  if (faulty) faulty.focus();
  else action();
}

/** A share from 0 to 1, reported when the user lets go. */
export function ShareField({ label, value, onChange }: FieldProps<number>): JSX.Element {
  const id = useId();
  return (
    <Field id={id} label={label} aside={`${Math.round(value * 100)}%`}>
      <input
        id={id}
        type="range"
        min={0}
        max={1}
        step={0.05}
        value={value}
        onChange={({ currentTarget }): void => onChange(currentTarget.valueAsNumber)}
      />
    </Field>
  );
}

/** On or off. One that `isLockedOn` is on, and cannot be changed. */
export function Switch({
  label,
  state,
  isLockedOn,
}: {
  label: string;
  state: Signal<boolean>;
  isLockedOn?: boolean;
}): JSX.Element {
  const flip = (): void => {
    state.value = !state.value;
  };
  return (
    <label class="switch">
      {label}
      <input type="checkbox" checked={isLockedOn || state.value} disabled={isLockedOn} onChange={flip} />
    </label>
  );
}

/** A function that sets a signal, to give to a field. */
export function setterOf<Value>(state: Signal<Value>): (value: Value) => void {
  return (value) => {
    state.value = value;
  };
}

function Field(props: {
  id: string;
  label: string;
  aside?: string;
  fault?: string | undefined;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="field">
      <label for={props.id}>{props.label}</label>
      {props.aside && <span>{props.aside}</span>}
      {props.children}
      {props.fault && (
        <p id={`${props.id}-fault`} class="fault" aria-live="assertive">
          {props.fault}
        </p>
      )}
    </div>
  );
}

function entriesOf<Value extends string>(options: ChoiceProps<Value>["options"]): [Value, string][] {
  return Object.entries(options) as [Value, string][];
}
