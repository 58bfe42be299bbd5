/** Starts a game from the position on the board. */
import type { Game, Level, SeatRequest } from '../../client/api';
import { isRefusal } from '../../client/errors';
import { client } from '../connection';
import { gameLink, goTo } from '../route';
import type { ShownPosition } from './use-position';

/** The kind of the seat on turn, and of all the others. */
const SEATINGS = {
  computer: ['human', 'computer'],
  alone: ['human', 'human'],
  friend: ['human', 'open'],
  others: ['open', 'open'],
} as const satisfies Record<string, readonly [SeatRequest['kind'], SeatRequest['kind']]>;

export interface PlayOnOptions {
  readonly seating: keyof typeof SEATINGS;
  readonly level: Level;
  readonly name?: string;
}

/** The game that has this very position, its mover's rack included. */
export function unchangedOrigin({ details: { line, seats }, origin }: ShownPosition): Game | undefined {
  if (!origin || origin.toMove === null || line.length > 0) return undefined;
  const { rack, recordedRack } = origin.seats[origin.toMove];
  const sorted = (tiles: readonly string[]): string => tiles.toSorted().join();
  return [rack, recordedRack].some((each) => each && sorted(each) === sorted(seats[0].rack)) ? origin : undefined;
}

async function fork(game: Game, turn: number | undefined, { seating, level, name }: PlayOnOptions): Promise<Game> {
  const [mover, others] = SEATINGS[seating];
  const seats = game.seats.map((_, seat) => ({ kind: seat === game.toMove ? mover : others }));
  return (await client.fork(game.id, { turn, seats, level, name })).game;
}

/** An import has only human seats, so others take a fork of it. */
async function importPosition(position: string, options: PlayOnOptions): Promise<Game> {
  const { game } = await client.importGame(position, { format: 'cgp' });
  try {
    return await fork(game, undefined, options);
  } finally {
    await client.deleteGame(game.id);
  }
}

/** A fork has the game's history, racks and bag. Whoever may not have those gets the position, and tiles at random. */
export async function playOn(shown: ShownPosition, turn: number | undefined, options: PlayOnOptions): Promise<void> {
  const origin = unchangedOrigin(shown);
  const forked =
    origin &&
    (await fork(origin, turn, options).catch((error: unknown) => {
      if (isRefusal(error, 'hidden-information', 'forbidden', 'not-found')) return undefined;
      throw error;
    }));
  goTo(gameLink((forked ?? (await importPosition(shown.details.position, options))).id));
}
