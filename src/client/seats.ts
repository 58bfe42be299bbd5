/** What a game's fields mean for the caller. These only decide what to offer: the server judges every action. */
import type { Game, GameSummary, SeatRequest } from './api';

type AnyGame = Game | GameSummary;

export function mySeats({ seats }: AnyGame): number[] {
  return [...seats.keys()].filter((seat) => seats[seat].mine);
}

export function isSeated(game: AnyGame): boolean {
  return mySeats(game).length > 0;
}

/** A seat is kept for the caller, who has yet to join or decline. */
export function isInvited({ seats }: AnyGame): boolean {
  return seats.some(({ invitesMe }) => invitesMe);
}

/** There is an open seat that is kept for nobody else. */
export function hasSeatForMe({ seats }: AnyGame): boolean {
  return seats.some(({ kind, reserved, invitesMe }) => kind === 'open' && (invitesMe || !reserved));
}

export function mayAskForRematch(game: AnyGame): boolean {
  return game.status === 'finished' && game.shared && isSeated(game);
}

/** A forfeit or a director ended the game as it stood, perhaps before it began. */
export function isRuledOn({ result }: AnyGame): boolean {
  return result?.reason === 'forfeit' || result?.reason === 'adjudication';
}

export function mySeatsInPlay(game: AnyGame): number[] {
  return mySeats(game).filter((seat) => !game.seats[seat].out);
}

/** Several of the caller's seats are in play, so people are sharing a screen. */
export function isHotSeat(game: AnyGame): boolean {
  return mySeatsInPlay(game).length > 1;
}

export function isMyTurn({ seats, toMove }: AnyGame): boolean {
  return toMove !== null && seats[toMove].mine;
}

/** The seat whose rack to show, which is the one that the server takes a request to be about. */
export function activeSeat(game: Game): number | undefined {
  return (isMyTurn(game) || isMyComputerGame(game) ? game.toMove : null) ?? mySeatsInPlay(game).at(0);
}

/** Computers alone, whose owner watches and moves them. */
export function isMyComputerGame({ owned, seats }: Game): boolean {
  return owned && seats.every(({ kind }) => kind === 'computer');
}

/** A computer is on turn, and will not move until it is asked to. */
export function computerAwaitsRequest({ seats, toMove, autoplay }: Game): boolean {
  return toMove !== null && seats[toMove].kind === 'computer' && !autoplay;
}

/** For a new game. Between two people's turns, only a computer that moves by itself gets to challenge. */
export function needsAutoplay(seats: readonly SeatRequest[]): boolean {
  const kinds = seats.map(({ kind }) => kind);
  return kinds.includes('open') || (kinds.length > 2 && kinds.includes('human'));
}

/** The caller's seats that may challenge now. */
export function myChallengers(game: Game): number[] {
  return game.challengeable && !game.paused ? mySeatsInPlay(game).filter((seat) => seat !== game.lastPlay?.seat) : [];
}

export function mayChallenge(game: Game): boolean {
  return myChallengers(game).includes(activeSeat(game) ?? -1);
}

/** Where an invalid word costs something, looking one up during the game would be cheating. */
export function mayCheckWords({ status, rules }: AnyGame): boolean {
  return status === 'finished' || rules.invalidWord === 'reject' || rules.invalidWord === 'allow';
}

/** The server cannot keep a player under fair play from a dictionary, but a client need not put one beside the board. */
export function offersWordTools(game: Game): boolean {
  return mayCheckWords(game) && (!game.fairPlay || game.status === 'finished');
}

/** An export or a review shows every rack. */
export function maySeeAllRacks({ status, owned, shared }: Game): boolean {
  return status === 'finished' || (owned && !shared);
}

/** How many of each tile that seat cannot see, in the tile set's order. In hot seat, the caller sees more than it. */
export function unseenFrom({ unseen, seats, tileValues }: Game, seat: number | undefined): [string, number][] {
  const shown = seats.flatMap(({ rack }, other) => (other === seat ? [] : (rack ?? [])));
  return Object.keys(tileValues)
    .map((tile): [string, number] => [tile, (unseen?.[tile] ?? 0) + shown.filter((each) => each === tile).length])
    .filter(([, count]) => count > 0);
}

/** For sorting: the nearest deadline first, and games with none last. */
export function byDeadline(a: AnyGame, b: AnyGame): number {
  const timeOf = ({ deadline }: AnyGame): number =>
    deadline === null ? Number.MAX_SAFE_INTEGER : Date.parse(deadline);
  return timeOf(a) - timeOf(b);
}

/** What is left on a seat's clock, this long after the game was read. */
export function clockLeft(game: Game, seat: number, elapsedMs: number): number | undefined {
  const { clockMs } = game.seats[seat];
  if (clockMs === undefined || seat !== game.toMove || game.deadline === null) return clockMs;
  return clockMs - elapsedMs;
}
