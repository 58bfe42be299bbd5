import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tournament } from '../../../client/api';
import { client } from '../../connection';
import { goTo, TOURNAMENTS } from '../../route';
import { Button } from '../../ui/controls';
import { openPairings } from '../meetings';
import { ActDialog } from './act-dialog';
import { isDeletable } from './progress';

/** Ends a tournament early, or deletes it. */
export function Ending({ tournament }: { tournament: Tournament }): JSX.Element {
  const { id, round, roundCount, rounds } = tournament;
  const [asked, setAsked] = useState<'end' | 'delete'>();
  const close = (): void => setAsked(undefined);
  const mayDelete = isDeletable(tournament);
  const remove = async (): Promise<void> => {
    await client.deleteTournament(id);
    goTo(TOURNAMENTS);
  };
  return (
    <>
      <div class="buttons">
        <Button isOff={round === 0 || round >= roundCount} onClick={() => setAsked('end')}>
          End early
        </Button>
        <Button isOff={!mayDelete} onClick={() => setAsked('delete')}>
          Delete the tournament
        </Button>
      </div>
      {!mayDelete && <p class="note">Others have been paired in it, so it can be ended but not deleted.</p>}
      {asked === 'end' && (
        <ActDialog
          title={`End after round ${round}?`}
          verb="End"
          act={() => client.changeTournament(id, { rounds: round })}
          onClose={close}
        >
          <p>
            No more rounds are paired.{' '}
            {openPairings(rounds.at(-1)).length > 0
              ? "The standings are final once this round's games have their results."
              : 'The standings are final as they are.'}
          </p>
        </ActDialog>
      )}
      {asked === 'delete' && (
        <ActDialog title="Delete the tournament?" verb="Delete" act={remove} onClose={close}>
          <p>Its entrants, results and unfinished games are gone for good.</p>
        </ActDialog>
      )}
    </>
  );
}
