import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Entrant, Tournament } from '../../../client/api';
import { client } from '../../connection';
import { useMutation } from '../../requests';
import { Button, ErrorMessage } from '../../ui/controls';
import { Confirm } from '../../ui/dialog';
import { myOpenMeeting } from '../meetings';
import { useKnownEntry } from './known-entry';

interface EntryProps {
  readonly tournament: Tournament;
  readonly me: Entrant;
}

function costText(tournament: Tournament): string {
  const status = myOpenMeeting(tournament)?.pairing.status;
  if (status === 'waiting') return `You forfeit your game of round ${tournament.round}, and are in no later round.`;
  if (status === 'playing') return 'Your game goes on, but you are in no later round.';
  return 'You will not be paired.';
}

export function WithdrawButton({ tournament, me }: EntryProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const [known, setKnown] = useKnownEntry(tournament);
  const { isBusy, error, run } = useMutation();
  const withdraw = async (): Promise<void> => {
    // An entry that was never paired goes altogether, which would look like a removal.
    setKnown(undefined);
    await client.withdrawEntrant(tournament.id, me.id).catch((cause: unknown) => {
      setKnown(known);
      throw cause;
    });
  };
  return (
    <>
      <Button kind="quiet" isOff={isBusy} onClick={() => setAsking(true)}>
        Withdraw
      </Button>
      <ErrorMessage text={error} />
      {isAsking && (
        <Confirm title="Withdraw?" verb="Withdraw" onConfirm={() => run(withdraw)} onClose={() => setAsking(false)}>
          {costText(tournament)} Your results stand, and you may come back.
        </Confirm>
      )}
    </>
  );
}

/** For an entrant who is out. */
export function ComeBack({ tournament: { id, acts }, me }: EntryProps): JSX.Element {
  const { isBusy, error, run } = useMutation();
  const ruling = acts.findLast(({ type, entrants }) => type.startsWith('entrant-') && entrants.includes(me.id));
  if (ruling?.type === 'entrant-removed') {
    return (
      <p class="caution" role="alert">
        The director has withdrawn you, and only they can bring you back.
      </p>
    );
  }
  return (
    <div class="card stack">
      <p>You have withdrawn. If you come back, you are paired again from the next round.</p>
      <Button kind="primary" isOff={isBusy} onClick={() => run(() => client.enterTournament(id))}>
        Come back
      </Button>
      <ErrorMessage text={error} />
    </div>
  );
}
