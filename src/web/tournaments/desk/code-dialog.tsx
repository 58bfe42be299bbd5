import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Entrant, Tournament } from '../../../client/api';
import { client } from '../../connection';
import { dateTimeText } from '../../durations';
import { useMutation } from '../../requests';
import { entryCodeLink } from '../../route';
import { Button, ErrorMessage } from '../../ui/controls';
import { Dialog } from '../../ui/dialog';
import { SharedLink } from '../../waiting-room/shared-link';
import { keptCodes, makeKeptCode } from '../kept-codes';

export interface EntrantDialogProps {
  readonly tournament: Tournament;
  /** As they were when the director chose them. */
  readonly entrant: Entrant;
  readonly onClose: () => void;
}

/** A first way in for someone whom the director added, or a way back in for someone who has lost their browser. */
export function CodeDialog({ tournament: { id }, entrant, onClose }: EntrantDialogProps): JSX.Element {
  const [offer, setOffer] = useState(() => (entrant.unclaimed ? keptCodes(id)[entrant.id] : undefined));
  const { isBusy, error, run } = useMutation();
  const make = async (): Promise<void> =>
    setOffer(await (entrant.unclaimed ? makeKeptCode(id, entrant.id) : client.createEntryCode(id, entrant.id)));
  return (
    <Dialog title={`Code for ${entrant.name}`} onClose={onClose}>
      <p>
        Whoever uses the code takes this entry and its game, so show it to <bdi>{entrant.name}</bdi> alone.{' '}
        {!entrant.unclaimed && 'Their old browser is then out. The entrants see that you made a code.'}
      </p>
      {offer && (
        <>
          <p role="status">
            <code class="link-code">{offer.code}</code>
            <span class="note">
              They type it at the tournament's link. It works once, until {dateTimeText(offer.expiresAt)}.
            </span>
          </p>
          <SharedLink label="Or they open this link" route={entryCodeLink(id, offer.code)} />
        </>
      )}
      <ErrorMessage text={error} />
      <div class="buttons end">
        <Button kind={offer ? undefined : 'primary'} isOff={isBusy} onClick={() => run(make)}>
          {offer ? 'Replace the code' : 'Make a code'}
        </Button>
      </div>
    </Dialog>
  );
}
