import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { screenName } from '../tab-title';

interface Labelled<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export type SelectChoices<Value> = readonly (readonly [value: Value, text: string])[];

/** How far along a row each arrow key moves. */
export const ROW_STEPS: Readonly<Partial<Record<string, number>>> = { ArrowLeft: -1, ArrowRight: 1 };

export function classes(names: Readonly<Record<string, unknown>>): string {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(' ');
}

export interface ButtonProps {
  readonly onClick: () => void;
  readonly isOff?: boolean;
  /** Someone who presses a grey button wants to know why it is grey. */
  readonly onOffClick?: () => void;
  readonly kind?: 'primary' | 'quiet' | 'danger';
  readonly label?: string;
  /** Each of several quick presses counts, so none is taken for half of a double tap. */
  readonly repeats?: boolean;
  readonly children: ComponentChildren;
}

/** A button that is off stays focusable, so a keyboard does not lose its place when the turn passes. */
export function Button({
  onClick,
  isOff = false,
  onOffClick,
  kind,
  label,
  repeats,
  children,
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      aria-disabled={isOff}
      data-repeats={repeats}
      onClick={() => (isOff ? onOffClick?.() : onClick())}
    >
      {children}
    </button>
  );
}

interface TextFieldProps extends Labelled<string> {
  readonly hint?: string;
  /** It is no prose, so a phone must not correct it or give it a capital. */
  readonly isExact?: boolean;
  /** What a password manager or the browser may fill in. */
  readonly purpose?: 'username' | 'current-password' | 'new-password' | 'one-time-code';
  /** A password is shown as it is typed. */
  readonly isRevealed?: boolean;
}

export const EXACT = { autocapitalize: 'off', autocorrect: 'off', spellcheck: false } as const;

export function TextField(props: TextFieldProps): JSX.Element {
  const { label, value, onChange, hint, isExact, purpose, isRevealed } = props;
  const kind =
    purpose?.endsWith('password') && !isRevealed ? ({ type: 'password' } as const) : ({ type: 'text' } as const);
  return (
    <label class="field">
      {label}
      <input
        {...kind}
        name={purpose}
        required={purpose !== undefined}
        value={value}
        placeholder={hint}
        autocomplete={purpose ?? 'off'}
        {...(isExact && EXACT)}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

interface SelectProps<Value> extends Labelled<Value> {
  readonly choices: SelectChoices<Value>;
  /** More choices, under headings. */
  readonly groups?: Readonly<Record<string, SelectChoices<Value>>>;
}

function optionsOf(choices: SelectChoices<string>): JSX.Element[] {
  return choices.map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));
}

export function Select<Value extends string>(props: SelectProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={({ currentTarget }) => props.onChange(currentTarget.value as Value)}
      >
        {optionsOf(props.choices)}
        {Object.entries(props.groups ?? {}).map(([heading, choices]) => (
          <optgroup key={heading} label={heading}>
            {optionsOf(choices)}
          </optgroup>
        ))}
      </select>
    </div>
  );
}

export function Checkbox({ label, value, onChange }: Labelled<boolean>): JSX.Element {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}

interface FormProps {
  readonly class: string;
  readonly onSubmit: () => void;
  readonly children: ComponentChildren;
}

export function Form({ onSubmit, ...rest }: FormProps): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  // A password must never come to stand in the address.
  return <form {...rest} method="post" onSubmit={submit} />;
}

export function ErrorMessage({ text }: { text?: string }): JSX.Element | null {
  return text === undefined ? null : (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}

/** Names a screen, in the tab too. It takes the focus, so that a screen reader begins there. */
export function Title({ text, tab = text, isShown }: { text: string; tab?: string; isShown?: boolean }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => screenName.set(tab), [tab]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={heading} tabIndex={-1} class={isShown ? undefined : 'spoken'}>
      {text}
    </h1>
  );
}
