import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game, Tournament } from '../../../client/api';
import { GameTournament } from '../../game/tournament-context';
import type { GameProps } from '../../game/use-live-game';
import { gameLink, tournamentLink } from '../../route';
import { ActAnnouncement, Announcement, Announcements } from '../announcements';
import { useKnownEntry } from '../entrant/known-entry';
import { MeetingResult } from '../entrant/meeting-result';
import { meetingsOf, pairingAt } from '../meetings';
import { useTournament } from '../use-tournament';
import { TableRoom } from './table-room';

interface NewsProps {
  readonly tournament: Tournament;
  readonly game: Game;
}

/** For someone who is still at their last game, or watches another, when they are wanted at a table. */
function NextRound({ tournament, game }: NewsProps): JSX.Element | null {
  const [dismissed, setDismissed] = useState<string>();
  const meeting = meetingsOf(tournament, tournament.myEntrantId).find(({ round }) => round === tournament.round);
  if (!meeting || tournament.status === 'finished') return null;
  const { round, pairing, opponentId } = meeting;
  const isNews = opponentId === undefined ? round !== game.tournament?.round : pairing.status !== 'finished';
  const key = `${round} ${pairing.game ?? ''}`;
  if (!isNews || pairing.game === game.id || dismissed === key) return null;
  return (
    <Announcement onClose={() => setDismissed(key)}>
      <p>
        Round {round} is paired. <MeetingResult tournament={tournament} meeting={meeting} />
      </p>
      {pairing.game !== null && <a href={gameLink(pairing.game)}>Go to your table</a>}
    </Announcement>
  );
}

function LostSeat({ tournament, game }: NewsProps): JSX.Element | null {
  const [known] = useKnownEntry(tournament);
  const [isDismissed, setDismissed] = useState(false);
  const wasHere = known !== undefined && pairingAt(tournament, game)?.entrants.includes(known.id);
  if (!wasHere || isDismissed || tournament.myEntrantId !== null) return null;
  return (
    <Announcement onClose={() => setDismissed(true)}>
      <p>Your seat has moved to another device, so you are watching.</p>
      <a href={tournamentLink(tournament.id)}>To get it back, ask the director for a code.</a>
    </Announcement>
  );
}

export interface TableProps extends GameProps {
  readonly tournamentId: string;
  /** The screen of a game that has begun. */
  readonly children: ComponentChildren;
}

/** Follows the tournament for as long as one of its games is on the screen. */
export function TournamentTable({ tournamentId, children, ...props }: TableProps): JSX.Element {
  const { game } = props.state;
  const { state } = useTournament(tournamentId);
  const tournament = state?.tournament;
  return (
    <GameTournament.Provider value={state}>
      <Announcements>
        {tournament && <ActAnnouncement tournament={tournament} others={pairingAt(tournament, game)?.entrants} />}
        {tournament && <NextRound tournament={tournament} game={game} />}
        {tournament && <LostSeat tournament={tournament} game={game} />}
      </Announcements>
      {game.status === 'waiting' ? <TableRoom {...props} /> : children}
    </GameTournament.Provider>
  );
}
