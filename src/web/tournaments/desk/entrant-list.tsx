import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Entrant, Tournament } from '../../../client/api';
import { plural } from '../../../util/text';
import { client } from '../../connection';
import { Button, TextField } from '../../ui/controls';
import { meetingsOf, notesOn } from '../meetings';
import { holdsText } from '../name-order';
import { ActDialog } from './act-dialog';
import { CodeDialog, type EntrantDialogProps } from './code-dialog';
import { lateEntrants } from './progress';

function effectOfWithdrawal(tournament: Tournament, { id }: Entrant): string {
  const latest = meetingsOf(tournament, id).at(-1)?.pairing;
  if (!latest) return 'They have not been paired, so their entry is removed.';
  const game = {
    waiting: tournament.overTheBoard
      ? "They forfeit this round's game. If they have played it, enter its scores first."
      : "They forfeit this round's game.",
    playing: 'The game that they are playing goes on.',
    finished: '',
  };
  return `They are in no later round, and their results stand. ${game[latest.status]}`;
}

function WithdrawalDialog({ tournament, entrant, onClose }: EntrantDialogProps): JSX.Element {
  const { name, withdrawn } = entrant;
  const act = (): Promise<unknown> =>
    withdrawn ? client.enterTournament(tournament.id, { name }) : client.withdrawEntrant(tournament.id, entrant.id);
  const verb = withdrawn ? 'Bring back' : 'Withdraw';
  return (
    <ActDialog
      title={`${verb} ${name}?`}
      verb={verb}
      kind={withdrawn ? 'primary' : 'danger'}
      act={act}
      onClose={onClose}
    >
      <p>
        {withdrawn
          ? 'They are paired again from the next round. To give them a game in this one, use Redo pairings.'
          : effectOfWithdrawal(tournament, entrant)}
      </p>
    </ActDialog>
  );
}

/** In the order of entry, so that a newcomer moves nobody. */
export function EntrantList({ tournament }: { tournament: Tournament }): JSX.Element {
  const { entrants, entrantCount, myEntrantId, overTheBoard, round } = tournament;
  const [sought, setSought] = useState('');
  const [chosen, setChosen] = useState<{ entrant: Entrant; Dialog: typeof CodeDialog }>();
  const late = new Set(lateEntrants(tournament));
  const found = entrants.filter(({ name }) => holdsText(name, sought));
  const noteOn = (entrant: Entrant): string =>
    [
      ...notesOn(tournament, entrant),
      ...(entrant.unclaimed && !entrant.withdrawn && !overTheBoard ? ['not in yet'] : []),
      ...(late.has(entrant) ? [`not in round ${round}`] : []),
    ].join(', ');
  return (
    <section class="stack" aria-label="Entrants so far">
      <h2 aria-live="polite">{plural(entrantCount, 'entrant')}</h2>
      <TextField label="Find an entrant" isExact value={sought} onChange={setSought} />
      <ul class="rows plain entrant-rows">
        {found.map((entrant) => {
          const { id, name, kind, withdrawn } = entrant;
          const verb = withdrawn ? 'Bring back' : 'Withdraw';
          return (
            <li key={id}>
              <div class="entry-text">
                <bdi>{name}</bdi> <span class="note">{noteOn(entrant)}</span>
              </div>
              {kind === 'human' && id !== myEntrantId && (
                <Button
                  kind="quiet"
                  label={`Code for ${name}`}
                  onClick={() => setChosen({ entrant, Dialog: CodeDialog })}
                >
                  Code
                </Button>
              )}
              <Button
                kind="quiet"
                label={`${verb} ${name}`}
                onClick={() => setChosen({ entrant, Dialog: WithdrawalDialog })}
              >
                {verb}
              </Button>
            </li>
          );
        })}
      </ul>
      <p class="note">
        {found.length > 0
          ? 'Code gives a way back in to someone who has lost their browser.'
          : entrants.length > 0
            ? 'Nobody has that name.'
            : 'They show here as they enter.'}
      </p>
      {chosen && (
        <chosen.Dialog tournament={tournament} entrant={chosen.entrant} onClose={() => setChosen(undefined)} />
      )}
    </section>
  );
}
