import type { JSX } from 'preact';
import type { Tournament } from '../../client/api';
import { Select } from '../ui/controls';

interface RoundSelectProps {
  readonly tournament: Tournament;
  readonly value: number;
  readonly onChange: (number: number) => void;
}

export function RoundSelect({ tournament: { rounds }, value, onChange }: RoundSelectProps): JSX.Element {
  return (
    <Select
      label="Round"
      value={String(value)}
      choices={rounds.map(({ number }) => [String(number), `Round ${number}`])}
      onChange={(number) => onChange(Number(number))}
    />
  );
}
