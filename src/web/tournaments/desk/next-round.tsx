import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tournament } from '../../../client/api';
import { plural } from '../../../util/text';
import { client } from '../../connection';
import { durationText } from '../../durations';
import { Button } from '../../ui/controls';
import { ActDialog } from './act-dialog';
import { lateEntrants, whyNotPair } from './progress';

interface NextRoundProps {
  readonly tournament: Tournament;
  /** The round whose games the desk lists. */
  readonly shown: number;
  readonly onShow: (number: number) => void;
}

function Consequences({ tournament }: { tournament: Tournament }): JSX.Element {
  const { entrants, entrantCount, round, roundCount, overTheBoard, noShowMs } = tournament;
  const absentCount = overTheBoard ? 0 : entrants.filter(({ unclaimed, withdrawn }) => unclaimed && !withdrawn).length;
  return (
    <>
      <p>
        {entrantCount} entrants make {plural(Math.floor(entrantCount / 2), 'game')}
        {entrantCount % 2 === 1 && ' and a bye, which counts as a win by 50'}.{' '}
        {round === 0 && `The tournament will have ${plural(roundCount, 'round')}. Latecomers can still enter. `}
        {noShowMs !== null && `Whoever is not ready within ${durationText(noShowMs)} forfeits.`}
      </p>
      {absentCount > 0 && (
        <p class="caution">
          {plural(absentCount, 'entrant')} whom you added cannot play until they use a code. You find the codes under
          Entrants.
        </p>
      )}
    </>
  );
}

export function NextRound({ tournament, shown, onShow }: NextRoundProps): JSX.Element {
  const { id, round, roundCount, rounds } = tournament;
  const [asked, setAsked] = useState<number>();
  const obstacle = whyNotPair(tournament);
  const lateCount = lateEntrants(tournament).length;
  const pair = async (): Promise<void> => {
    if (asked !== round + 1) throw new Error('That round has just been paired.');
    onShow((await client.pairRound(id)).number);
  };
  const news = [
    rounds.at(-1)?.paused && 'Paused.',
    obstacle ?? (round === 0 ? 'Pair the first round once everyone is in.' : `Round ${round} has all its results.`),
    lateCount > 0 && `${plural(lateCount, 'late entrant')} not paired.`,
  ];
  const isLast = round > 0 && round >= roundCount;
  return (
    <div class="next-round">
      {shown < round ? (
        <Button kind="primary" onClick={() => onShow(round)}>
          Show round {round}
        </Button>
      ) : (
        <Button kind="primary" isOff={obstacle !== undefined} onClick={() => setAsked(round + 1)}>
          {isLast ? 'No more rounds' : `Pair round ${round + 1}`}
        </Button>
      )}
      <p role="status">{news.filter(Boolean).join(' ')}</p>
      {asked !== undefined && (
        <ActDialog
          title={`Pair round ${asked}?`}
          verb="Pair"
          kind="primary"
          act={pair}
          onClose={() => setAsked(undefined)}
        >
          <Consequences tournament={tournament} />
        </ActDialog>
      )}
    </div>
  );
}
