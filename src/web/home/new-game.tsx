import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { client } from '../connection';
import { useMutation } from '../requests';
import { gameLink, goTo } from '../route';
import { useStoredState } from '../storage';
import { ErrorMessage, Form, TextField } from '../ui/controls';
import { keepJoinCode } from '../waiting-room/invitation';
import { FORM_KEY } from './kept-form';
import { MoreOptions } from './more-options';
import { INITIAL_FORM, isOnStrip, MODES, newGameRequestFor, type ModeName, type NewGameForm } from './new-game-form';
import { OpenFile } from './open-file';
import { SeatFields } from './seat-fields';
import { TableFields } from './table-fields';

export function NewGame(): JSX.Element {
  const [kept, setPlan] = useStoredState('localStorage', FORM_KEY, INITIAL_FORM);
  const [name, setName] = useStoredState('localStorage', 'name', '');
  const [joinCode, setJoinCode] = useState('');
  const { isBusy, error, run, setError } = useMutation();
  const plan = { ...INITIAL_FORM, ...kept };
  const change = (changes: Partial<NewGameForm>): void => {
    setPlan({ ...plan, ...changes });
    setError(undefined);
  };
  const start = async (): Promise<void> => {
    const request = newGameRequestFor(plan, name, joinCode);
    const { id } = (await client.createGame(request)).game;
    if (request.joinCode !== undefined) keepJoinCode(id, request.joinCode);
    goTo(gameLink(id));
  };
  return (
    <Form class="card stack" onSubmit={() => run(start)}>
      <h2>New game</h2>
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
      <SeatFields plan={plan} change={change} />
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
        <TableFields plan={plan} change={change} joinCode={joinCode} onJoinCode={setJoinCode} />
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
