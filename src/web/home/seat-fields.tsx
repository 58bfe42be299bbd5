import type { JSX } from 'preact';
import type { Level, RatedLevel } from '../../client/api';
import { client } from '../connection';
import { useQuery } from '../requests';
import { Button, Select, TextField, type SelectChoices } from '../ui/controls';
import { LEVEL_NAMES, LEVEL_NOTES, ratedName } from './levels';
import { MODES, type FormSeat, type NewGameFormProps } from './new-game-form';

const PEOPLE = { human: 'A person here', open: 'Open seat' };

const readLevels = (): Promise<RatedLevel[]> => client.levels();

/** Until the ratings have come, the levels go by their names alone, so that a game can be started at once. */
function levelGroups(levels: readonly RatedLevel[] | undefined, prefix: string): Record<string, SelectChoices<Level>> {
  if (!levels) return { Levels: Object.entries(LEVEL_NAMES).map(([id, name]) => [id as Level, prefix + name]) };
  const choicesOf = (some: readonly RatedLevel[]): SelectChoices<Level> =>
    some.map((level) => [level.id, prefix + ratedName(level)]);
  return {
    'The ladder, by rating': choicesOf(levels.filter(({ step }) => step !== null)),
    'Other styles': choicesOf(levels.filter(({ step }) => step === null)),
  };
}

/** Who sits in the seats besides the player's own. */
export function SeatFields({ plan: { mode, seats }, change }: NewGameFormProps): JSX.Element {
  const { fewest, most, person, seats: usual } = MODES[mode];
  const { data: levels } = useQuery(readLevels);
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
              groups={levelGroups(levels, person ? 'Computer: ' : '')}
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
