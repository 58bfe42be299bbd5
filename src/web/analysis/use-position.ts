import { useCallback } from 'preact/hooks';
import type { Game, PositionDetails, PositionDetailsRequest } from '../../client/api';
import { ApiError } from '../../client/errors';
import type { BoardView } from '../../client/squares';
import { nameOf } from '../../client/wording';
import { client } from '../connection';
import { useQuery, type QueryState } from '../requests';
import { useStable } from '../use-stable';
import { requestFor, type Address } from './address';

export interface ShownPosition {
  readonly request: PositionDetailsRequest;
  readonly details: PositionDetails;
  /** The game before the turn that the variation starts from, if this browser may see it. */
  readonly origin?: Game;
  /** By the seats of `details`. */
  readonly names: readonly string[];
}

/** The board, with the play that led to it marked. */
export function boardOf({ details, origin }: ShownPosition): BoardView {
  const plays = details.line.map(({ move }) => move).filter(({ type }) => type === 'play');
  return { ...details, lastPlay: plays.at(-1) ?? origin?.lastPlay };
}

/** A link works without its game, which may have been deleted, or be on another server. */
async function findGame(id: string | undefined, turn: number | undefined): Promise<Game | undefined> {
  if (id === undefined || turn === undefined || !/^[\w-]+$/.test(id)) return undefined;
  return client.game(id, turn).catch((error: unknown) => {
    if (error instanceof ApiError) return undefined;
    throw error;
  });
}

/** An undo may have given the game another turn of that number. */
function isOriginOf(game: Game, { board, line }: PositionDetails): boolean {
  const start = board.map((row) => [...row]);
  for (const { row, col } of line.flatMap(({ move }) => move.tiles ?? [])) start[row][col] = null;
  return JSON.stringify(start) === JSON.stringify(game.board);
}

function namesFor({ seats }: PositionDetails, origin: Game | undefined): string[] {
  const count = origin?.seats.length ?? 0;
  const order = Array.from({ length: count }, (_, step) => ((origin?.toMove ?? 0) + step) % count);
  const names = origin ? order.filter((seat) => !origin.seats[seat].out).map((seat) => nameOf(origin, seat)) : [];
  return seats.map((_, seat) => names.at(seat) ?? `Player ${seat + 1}`);
}

export function usePosition(address: Address): QueryState<ShownPosition> {
  const { game: id, turn } = address;
  const request = useStable(requestFor(address));
  return useQuery(
    useCallback(async () => {
      const [details, game] = await Promise.all([client.position(request), findGame(id, turn)]);
      const origin = game && isOriginOf(game, details) ? game : undefined;
      return { request, details, origin, names: namesFor(details, origin) };
    }, [request, id, turn]),
  );
}
