import type { JSX } from 'preact';
import { DAY_MS, durationText, HOUR_MS, MINUTE_MS } from '../durations';
import { SIGN_UP } from '../route';
import { useAccount } from '../session';
import { Checkbox, Select, TextField, type SelectChoices } from '../ui/controls';
import { SLOW_MS } from '../waiting-room/pace';
import { hasFreeSeat, hasInvitation, mayBeRated, moveMinutesOf, type NewGameFormProps } from './new-game-form';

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

function Stakes({ plan, change }: NewGameFormProps): JSX.Element {
  const isOffered = useAccount() !== undefined && mayBeRated(plan);
  const isRated = isOffered && plan.rated;
  return (
    <>
      {isOffered && <Checkbox label="Rated" value={plan.rated} onChange={(rated) => change({ rated })} />}
      <div class="explained">
        {!isRated && <Checkbox label="Fair play" value={plan.fairPlay} onChange={(fairPlay) => change({ fairPlay })} />}
        <p class="note">
          {isRated && 'The result changes both ratings. '}
          Under fair play, the server analyses the board for nobody until the game is over.{' '}
          {!isOffered && mayBeRated(plan) && <a href={SIGN_UP}>A rated game needs an account.</a>}
        </p>
      </div>
    </>
  );
}

/** What only an online table asks. */
export function TableFields({ plan, change, joinCode, onJoinCode }: TableFieldsProps): JSX.Element {
  const minutes = moveMinutesOf(plan);
  const isQuick = [minutes, plan.minutes].some((each) => each !== '' && Number(each) * MINUTE_MS < SLOW_MS);
  return (
    <>
      <div class="explained">
        <Select
          label="Time for each move"
          value={minutes}
          choices={MOVE_TIMES}
          onChange={(moveMinutes) => change({ moveMinutes })}
        />
        <p class="note">
          {minutes === ''
            ? 'A move may take any time, so someone who walks away can hold up the game.'
            : 'Whoever takes longer is out, and the others play on. Time runs on while the page is closed.'}
          {isQuick &&
            hasInvitation(plan) &&
            ' With so little time, the game starts only when everyone is at the table.'}
        </p>
      </div>
      <TextField label="Title (optional)" value={plan.title} onChange={(title) => change({ title })} />
      {hasFreeSeat(plan) && (
        <>
          <TextField label="Join code (optional)" isExact value={joinCode} onChange={onJoinCode} />
          <Checkbox
            label="Show it among the open tables"
            value={plan.listed}
            onChange={(listed) => change({ listed })}
          />
        </>
      )}
      {plan.seats.length > 1 && (
        <Checkbox
          label="Wait until every seat is filled"
          value={plan.waitsForAll}
          onChange={(waitsForAll) => change({ waitsForAll })}
        />
      )}
      <Stakes plan={plan} change={change} />
    </>
  );
}
