import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Game, Tournament } from '../../../client/api';
import { outcomeText } from '../../../client/wording';
import { GameTournament } from '../../game/tournament-context';
import { gameLink, tournamentLink } from '../../route';
import { MeetingResult } from '../entrant/meeting-result';
import { meetingsOf, myOpenMeeting, pairingAt } from '../meetings';
import { PairingLine } from '../pairing-line';

function resultAt(tournament: Tournament, game: Game): JSX.Element | undefined {
  const pairing = pairingAt(tournament, game);
  if (pairing?.status !== 'finished') return undefined;
  const mine = meetingsOf(tournament, tournament.myEntrantId).find((meeting) => meeting.pairing === pairing);
  if (mine) return <MeetingResult tournament={tournament} meeting={mine} />;
  return <PairingLine tournament={tournament} pairing={pairing} />;
}

/** A correction leaves the game as it was, so the game's own winner may be the one who lost. */
export function ResultHeading({ game }: { game: Game }): JSX.Element {
  const state = useContext(GameTournament);
  const isCorrected = state && pairingAt(state.tournament, game)?.corrected;
  return <h2>{isCorrected ? 'The director has corrected the result.' : outcomeText(game)}</h2>;
}

/** After a forfeit, a resignation or a correction, the result that counts differs from the game's own scores. */
export function CountedResult({ game }: { game: Game }): JSX.Element {
  const state = useContext(GameTournament);
  const result = state && resultAt(state.tournament, game);
  return <div role="status">{result && <p class="caution">In the tournament: {result}</p>}</div>;
}

/** Leads to the caller's next table or, while they have none, to where it will show. */
export function NextGameLink({ game }: { game: Game }): JSX.Element | null {
  const tournament = useContext(GameTournament)?.tournament;
  if (!game.tournament) return null;
  const next = tournament && myOpenMeeting(tournament)?.pairing.game;
  const isNew = typeof next === 'string' && next !== game.id;
  return (
    <a class="button primary" href={isNew ? gameLink(next) : tournamentLink(game.tournament.id)}>
      {isNew ? 'Go to your next game' : 'Back to the tournament'}
    </a>
  );
}
