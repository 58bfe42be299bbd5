import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { client } from '../connection';
import { useMutation } from '../requests';
import { gameLink, goTo } from '../route';
import { useStoredState } from '../storage';
import { Button, Checkbox, ErrorMessage, Form, Select, TextField, Title, type SelectChoices } from '../ui/controls';
import { keepJoinCode } from '../waiting-room/invitation';
import { LEVEL_NOTES } from './levels';
import { MoreOptions, type NewGameFormProps } from './more-options';
import {
  INITIAL_FORM,
  isOnStrip,
  MODES,
  newGameRequestFor,
  type FormSeat,
  type ModeName,
  type NewGameForm,
} from './new-game-form';
import { OpenFile } from './open-file';

const PEOPLE = { human: 'A person at this screen', open: 'Open: someone joins' };
const LEVELS = Object.entries(LEVEL_NOTES).map(([level, note]) => [level, `${level}: ${note}`] as const);

function Seats({ plan: { mode, seats }, change }: NewGameFormProps): JSX.Element {
  const { fewest, most, person, seats: usual } = MODES[mode];
  const choices = [...(person ? [[person, PEOPLE[person]]] : []), ...LEVELS] as SelectChoices<FormSeat['who']>;
  const labelOf = (index: number): string => (most === 1 ? 'Level' : `Seat ${index + (mode === 'watch' ? 1 : 2)}`);
  const set = (index: number, seat: FormSeat): void => change({ seats: seats.with(index, seat) });
  return (
    <>
      {seats.map(({ who, name = '' }, index) => (
        <div key={index} class="line">
          <Select
            label={labelOf(index)}
            value={who}
            choices={choices}
            onChange={(value) => set(index, { who: value })}
          />
          {who === 'human' && (
            <TextField
              label={`Name of ${labelOf(index).toLowerCase()}`}
              value={name}
              onChange={(value) => set(index, { who, name: value })}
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
      ))}
      {seats.length < most && (
        <div class="buttons">
          <Button onClick={() => change({ seats: [...seats, usual[0]] })}>Add a seat</Button>
        </div>
      )}
    </>
  );
}

export function NewGame(): JSX.Element {
  const [kept, setPlan] = useStoredState('localStorage', 'plan', INITIAL_FORM);
  const [name, setName] = useStoredState('localStorage', 'name', '');
  const [joinCode, setJoinCode] = useState('');
  const { isBusy, error, run } = useMutation();
  const plan = { ...INITIAL_FORM, ...kept };
  const change = (changes: Partial<NewGameForm>): void => setPlan({ ...plan, ...changes });
  const start = async (): Promise<void> => {
    const request = newGameRequestFor(plan, name, joinCode);
    const { id } = (await client.createGame(request)).game;
    if (request.joinCode !== undefined) keepJoinCode(id, request.joinCode);
    goTo(gameLink(id));
  };
  return (
    <Form class="card stack" onSubmit={() => run(start)}>
      <Title text="New game" isShown />
      <div class="modes" role="radiogroup" aria-label="Kind of game">
        {Object.entries(MODES).map(([mode, { title, blurb, seats }]) => (
          <label key={mode}>
            <input
              type="radio"
              name="mode"
              checked={mode === plan.mode}
              onChange={() => change({ mode: mode as ModeName, seats })}
            />
            <b>{title}</b> <span class="note">{blurb}</span>
          </label>
        ))}
      </div>
      {plan.mode !== 'watch' && <TextField label="Your name" value={name} onChange={setName} />}
      <Seats plan={plan} change={change} />
      {isOnStrip(plan) && (
        <TextField
          label="Letter multipliers, one for each square (optional)"
          isExact
          hint="1 1 2 1 1 3 1"
          value={plan.multipliers}
          onChange={(multipliers) => change({ multipliers })}
        />
      )}
      {plan.mode === 'table' && (
        <>
          <TextField label="Join code (optional)" isExact value={joinCode} onChange={setJoinCode} />
          <Checkbox
            label="Show it among the open tables"
            value={plan.listed}
            onChange={(listed) => change({ listed })}
          />
          {plan.seats.length > 1 && (
            <Checkbox
              label="Wait until every seat is filled"
              value={plan.waitsForAll}
              onChange={(waitsForAll) => change({ waitsForAll })}
            />
          )}
        </>
      )}
      <MoreOptions plan={plan} change={change} />
      <ErrorMessage text={error} />
      <div class="buttons">
        <button class="primary large" aria-disabled={isBusy}>
          {plan.mode === 'table' ? 'Open the table' : 'Start the game'}
        </button>
        <OpenFile />
      </div>
    </Form>
  );
}
