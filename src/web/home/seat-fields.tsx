import type { JSX } from 'preact';
import { Button, Select, TextField } from '../ui/controls';
import { useLevelGroups } from './level-groups';
import { LEVEL_NOTES } from './levels';
import { MODES, type FormSeat, type NewGameFormProps } from './new-game-form';

const PEOPLE = { human: 'A person here', open: 'Open seat' };

/** Who sits in the seats besides the player's own. */
export function SeatFields({ plan: { mode, seats }, change }: NewGameFormProps): JSX.Element {
  const { fewest, most, person, seats: usual } = MODES[mode];
  const levelGroups = useLevelGroups(person ? 'Computer: ' : '');
  const labelOf = (index: number): string => (most === 1 ? 'Level' : `Seat ${index + (mode === 'watch' ? 1 : 2)}`);
  const set = (index: number, seat: FormSeat): void => change({ seats: seats.with(index, seat) });
  return (
    <>
      {seats.map(({ who, name = '', invite = '' }, index) => (
        <div key={index} class="explained">
          <div class="line">
            <Select<FormSeat['who']>
              label={labelOf(index)}
              value={who}
              choices={person ? [[person, PEOPLE[person]]] : []}
              groups={levelGroups}
              onChange={(value) => set(index, { who: value })}
            />
            {who === 'human' && (
              <TextField
                label={`Name of ${labelOf(index).toLowerCase()}`}
                value={name}
                onChange={(value) => set(index, { who, name: value })}
              />
            )}
            {who === 'open' && (
              <TextField
                label={`Invite to ${labelOf(index).toLowerCase()}`}
                hint="Handle (optional)"
                isExact
                value={invite}
                onChange={(value) => set(index, { who, invite: value })}
              />
            )}
            {seats.length > fewest && (
              <Button
                kind="quiet"
                label={`Remove ${labelOf(index).toLowerCase()}`}
                onClick={() => change({ seats: seats.toSpliced(index, 1) })}
              >
                ✕
              </Button>
            )}
          </div>
          {who !== 'human' && who !== 'open' && <p class="note">{LEVEL_NOTES[who]}</p>}
        </div>
      ))}
      {seats.length < most && (
        <div class="buttons">
          <Button onClick={() => change({ seats: [...seats, usual[0]] })}>Add a seat</Button>
        </div>
      )}
    </>
  );
}
