import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tournament } from '../../../client/api';
import { plural } from '../../../util/text';
import { client } from '../../connection';
import { durationText } from '../../durations';
import { Button } from '../../ui/controls';
import { openPairings } from '../meetings';
import { ActDialog } from './act-dialog';
import { lateEntrants, whyNotPair } from './progress';
import type { DeskView } from './use-desk-view';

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

export function NextRound({ tournament, view }: { tournament: Tournament; view: DeskView }): JSX.Element {
  const { id, status, round, roundCount, rounds } = tournament;
  const [asked, setAsked] = useState<number>();
  const obstacle = whyNotPair(tournament);
  // Once the round is over, the next one seats them.
  const lateCount = openPairings(rounds.at(-1)).length > 0 ? lateEntrants(tournament).length : 0;
  const showGames = (number: number): void => {
    view.showRound(number);
    view.openTab('Games');
  };
  const pair = async (): Promise<void> => {
    if (asked !== round + 1) throw new Error('That round has just been paired.');
    showGames((await client.pairRound(id)).number);
  };
  const news = [
    rounds.at(-1)?.paused && 'Paused.',
    obstacle ?? (round === 0 ? 'Pair the first round once everyone is in.' : `Round ${round} has all its results.`),
    lateCount > 0 && `Redo pairings to seat ${plural(lateCount, 'latecomer')}.`,
  ];
  const step = (): { text: string; take: () => void; isOff?: boolean } => {
    if (status === 'finished') return { text: 'See who won', take: () => view.openTab('Standings') };
    if (view.shown < round) return { text: `Show round ${round}`, take: () => showGames(round) };
    const text = round > 0 && round >= roundCount ? 'Last round' : `Pair round ${round + 1}`;
    return { text, take: () => setAsked(round + 1), isOff: obstacle !== undefined };
  };
  const { text, take, isOff } = step();
  return (
    <div class="next-round">
      <Button kind="primary" isOff={isOff} onClick={take}>
        {text}
      </Button>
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
