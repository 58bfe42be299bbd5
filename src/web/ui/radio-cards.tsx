import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

export type Cards<Value extends string> = Readonly<Record<Value, { readonly title: string; readonly blurb: string }>>;

interface RadioCardsProps<Value extends string> {
  readonly label: string;
  readonly cards: Cards<Value>;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** A choice of one among a few, each with a line that explains it. */
export function RadioCards<Value extends string>({
  label,
  cards,
  value,
  onChange,
}: RadioCardsProps<Value>): JSX.Element {
  const name = useId();
  return (
    <div class="modes" role="radiogroup" aria-label={label}>
      {(Object.keys(cards) as Value[]).map((each) => (
        <label key={each}>
          <input type="radio" name={name} checked={each === value} onChange={() => onChange(each)} />
          <b>{cards[each].title}</b> <span class="note">{cards[each].blurb}</span>
        </label>
      ))}
    </div>
  );
}
