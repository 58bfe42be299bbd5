import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Tournament } from '../../../client/api';
import type { TournamentState } from '../../../client/follow-tournament';
import { plural } from '../../../util/text';
import { client } from '../../connection';
import { useQuery } from '../../requests';
import { gameLink } from '../../route';
import { ReadyDeadline } from '../../waiting-room/ready-deadline';
import {
  meetingsOf,
  myEntrant,
  myOpenMeeting,
  namesIn,
  openPairings,
  recordText,
  spreadText,
  type Meeting,
} from '../meetings';
import { MeetingResult } from './meeting-result';

const ORDINAL_ENDINGS: Readonly<Partial<Record<Intl.LDMLPluralRule, string>>> = { one: 'st', two: 'nd', few: 'rd' };

function ordinal(rank: number): string {
  return `${rank}${ORDINAL_ENDINGS[new Intl.PluralRules('en', { type: 'ordinal' }).select(rank)] ?? 'th'}`;
}

/** Only the table knows its deadline, which each pause puts off. */
function Deadline({ gameId, side }: { gameId: string; side: number }): JSX.Element | null {
  const { data } = useQuery(
    useCallback(async () => ({ game: await client.game(gameId), readAt: performance.now() }), [gameId]),
  );
  return data ? <ReadyDeadline {...data} seat={side} /> : null;
}

function OpenGame({ tournament, meeting }: { tournament: Tournament; meeting: Meeting }): JSX.Element {
  const { round, pairing, side, opponentId } = meeting;
  const { game, status, paused, ready, index } = pairing;
  const opponent = <bdi>{namesIn(tournament)(opponentId)}</bdi>;
  const isPaused = game === null ? tournament.rounds[round - 1].paused : paused;
  return (
    <>
      <h2>
        Round {round}: you play {opponent}
      </h2>
      {game === null && <p class="table-number">Table {index + 1}</p>}
      <p>
        {side === 0 ? 'You go' : <>{opponent} goes</>} first.{' '}
        {game === null && 'Afterwards, give both scores to the director.'}
        {status === 'waiting' && ready?.[1 - side] && 'Your opponent is ready.'}
      </p>
      {isPaused && <p class="paused">The director has paused {game === null ? 'the round' : 'your game'}.</p>}
      {game !== null && status === 'waiting' && !paused && (
        <Deadline key={`${game} ${String(ready)}`} gameId={game} side={side} />
      )}
      {game !== null && (
        <a class="button primary" href={gameLink(game)}>
          {status === 'waiting' ? 'Go to your table' : 'Back to your game'}
        </a>
      )}
    </>
  );
}

function FinalStanding({ state: { tournament, standings } }: { state: TournamentState }): JSX.Element {
  const mine = standings.find(({ entrant }) => entrant.id === tournament.myEntrantId);
  if (!mine) return <h2>The tournament is over</h2>;
  const isShared = standings.some((other) => other !== mine && other.rank === mine.rank);
  return (
    <>
      <h2>
        You finished {isShared && 'joint '}
        {ordinal(mine.rank)} of {standings.length}
      </h2>
      <p>
        The tournament is over. Your record is {recordText(mine)}, with a spread of {spreadText(mine.spread)}.
      </p>
    </>
  );
}

function Wait({ tournament, isLate }: { tournament: Tournament; isLate: boolean }): JSX.Element {
  const { round, roundCount, rounds, entrantCount, autoPair } = tournament;
  const openCount = openPairings(rounds.at(-1)).length;
  const reason = (): string => {
    if (round === 0) return `You are in, with ${plural(entrantCount, 'entrant')} so far.`;
    if (openCount > 0 && isLate) return `Round ${round} was paired without you, but the director can still seat you.`;
    if (openCount > 0) return `Round ${round} has ${plural(openCount, 'game')} still to finish.`;
    return autoPair ? 'It is being paired.' : 'The director will pair it.';
  };
  const isLast = round > 0 && round >= roundCount;
  return (
    <>
      <h2>{isLast ? 'Waiting for the last results' : `Waiting for round ${round + 1}`}</h2>
      <p>
        {reason()} {!isLast && 'Your game will show here.'}
      </p>
    </>
  );
}

/** What the caller is to do now. Nothing, unless they have an entry. */
export function NextGame({ state }: { state: TournamentState }): JSX.Element | null {
  const { tournament } = state;
  const me = myEntrant(tournament);
  if (!me) return null;
  const open = myOpenMeeting(tournament);
  const latest = meetingsOf(tournament, me.id).find(({ round }) => round === tournament.round);
  const content = (): JSX.Element => {
    if (open) return <OpenGame tournament={tournament} meeting={open} />;
    if (tournament.status === 'finished') return <FinalStanding state={state} />;
    return me.withdrawn ? <h2>You are in no later round</h2> : <Wait tournament={tournament} isLate={!latest} />;
  };
  // On the desk it has a fixed height, so a keyboard must be able to scroll it.
  return (
    <section class="card stack next-game" aria-label="Your next game" aria-live="polite" tabIndex={0}>
      {content()}
      {!open && latest && (
        <p class="caution">
          Round {latest.round}: <MeetingResult tournament={tournament} meeting={latest} />
        </p>
      )}
    </section>
  );
}
