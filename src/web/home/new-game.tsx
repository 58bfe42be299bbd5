import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { client } from '../connection';
import { useMutation } from '../requests';
import { gameLink, goTo } from '../route';
import { useAccount } from '../session';
import { useStoredState } from '../storage';
import { ErrorMessage, Form, TextField } from '../ui/controls';
import { RadioCards } from '../ui/radio-cards';
import { keepJoinCode } from '../waiting-room/join-codes';
import { goToTableReady } from '../waiting-room/sit-down';
import { FORM_KEY } from './kept-form';
import { MoreOptions } from './more-options';
import {
  hasInvitation,
  INITIAL_FORM,
  isOnStrip,
  MODES,
  newGameRequestFor,
  withoutParticulars,
  type NewGameForm,
} from './new-game-form';
import { OpenFile } from './open-file';
import { SeatFields } from './seat-fields';
import { TableFields } from './table-fields';

function submitText(plan: NewGameForm): string {
  if (plan.mode !== 'table') return 'Start the game';
  return hasInvitation(plan) ? 'Send the invitation' : 'Open the table';
}

export function NewGame(): JSX.Element {
  const [kept, setPlan] = useStoredState('localStorage', FORM_KEY, INITIAL_FORM);
  const [name, setName] = useStoredState('localStorage', 'name', '');
  const [joinCode, setJoinCode] = useState('');
  const { isBusy, error, run, setError } = useMutation();
  const account = useAccount();
  const plan = { ...INITIAL_FORM, ...kept };
  const change = (changes: Partial<NewGameForm>): void => {
    setPlan({ ...plan, ...changes });
    setError(undefined);
  };
  const start = async (): Promise<void> => {
    const request = newGameRequestFor({ ...plan, rated: plan.rated && !!account }, account?.name ?? name, joinCode);
    const { game } = await client.createGame(request);
    if (request.joinCode !== undefined) keepJoinCode(game.id, request.joinCode);
    if (hasInvitation(plan)) await goToTableReady(game);
    else goTo(gameLink(game.id));
    setPlan(withoutParticulars(plan));
  };
  return (
    <Form class="card stack" onSubmit={() => run(start)}>
      <h2>New game</h2>
      <RadioCards
        label="Kind of game"
        cards={MODES}
        value={plan.mode}
        onChange={(mode) => change({ mode, seats: MODES[mode].seats })}
      />
      {plan.mode !== 'watch' && !account && <TextField label="Your name" value={name} onChange={setName} />}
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
          {submitText(plan)}
        </button>
        <OpenFile />
      </div>
    </Form>
  );
}
