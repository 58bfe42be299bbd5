import type { JSX } from 'preact';
import { DAY_MS, durationText, HOUR_MS, MINUTE_MS } from '../durations';
import { Checkbox, Select, TextField, type SelectChoices } from '../ui/controls';
import type { NewGameFormProps } from './new-game-form';

interface TableFieldsProps extends NewGameFormProps {
  readonly joinCode: string;
  readonly onJoinCode: (joinCode: string) => void;
}

const MOVE_LIMITS_MS = [
  ...[2, 5, 10, 30].map((minutes) => minutes * MINUTE_MS),
  HOUR_MS,
  ...[1, 3, 7].map((days) => days * DAY_MS),
];
const MOVE_TIMES: SelectChoices<string> = [
  ...MOVE_LIMITS_MS.map((ms) => [String(ms / MINUTE_MS), durationText(ms)] as const),
  ['', 'No limit'],
];

/** What only an online table asks. */
export function TableFields({ plan, change, joinCode, onJoinCode }: TableFieldsProps): JSX.Element {
  return (
    <>
      <div class="explained">
        <Select
          label="Time for each move"
          value={plan.moveMinutes}
          choices={MOVE_TIMES}
          onChange={(moveMinutes) => change({ moveMinutes })}
        />
        <p class="note">
          {plan.moveMinutes === ''
            ? 'A move may take any time, so someone who walks away can hold up the game.'
            : 'Whoever takes longer is out, and the others play on. Time runs on while the page is closed.'}
        </p>
      </div>
      <TextField label="Join code (optional)" isExact value={joinCode} onChange={onJoinCode} />
      <Checkbox label="Show it among the open tables" value={plan.listed} onChange={(listed) => change({ listed })} />
      {plan.seats.length > 1 && (
        <Checkbox
          label="Wait until every seat is filled"
          value={plan.waitsForAll}
          onChange={(waitsForAll) => change({ waitsForAll })}
        />
      )}
    </>
  );
}
