/** The game that the options ask for: a file, a new game, or one on the server. */
import { resolve } from 'node:path';
import type { JoinRequest, NewGameRequest, SeatRequest } from '../../client/api';
import type { ScrabbleClient } from '../../client/client';
import { isRefusal, messageOf } from '../../client/errors';
import { hasSeatForMe, isMyComputerGame, isSeated, needsAutoplay } from '../../client/seats';
import { takeSeat } from '../remote/seat';
import type { PlayOptions } from './options';
import { load, type LoadedFile } from './saving';

function seatsOf({ seats, invite }: PlayOptions): SeatRequest[] | undefined {
  return invite
    ? [{ kind: 'human' }, ...invite.map((handle): SeatRequest => ({ kind: 'open', invite: handle }))]
    : seats;
}

function newGameRequest(options: PlayOptions): NewGameRequest {
  const { name, level, variant, multipliers, preset, lexicon, layout, seed, joinCode, title, rated, fairPlay } =
    options;
  const seats = seatsOf(options);
  const minSeats = seats?.some(({ kind }) => kind === 'open') ? seats.length : undefined;
  if ((rated ?? fairPlay) && minSeats === undefined) {
    throw new Error(`${rated ? '--rated' : '--fair-play'} is for a table. Add --invite, or an open seat in --seats.`);
  }
  const table = { joinCode, title, rated, fairPlay, minSeats, autoplay: needsAutoplay(seats ?? []) };
  return { name, level, seats, variant, multipliers, lexicon, layout, seed, rules: { preset }, ...table };
}

/** Takes a seat if there is one to take, which accepts an invitation. Gives what the user should be told. */
export async function enterGame(client: ScrabbleClient, id: string, request: JoinRequest = {}): Promise<string[]> {
  const game = await client.game(id);
  // An owner with no seat has opened the table for others.
  const joins = !game.owned && hasSeatForMe(game);
  if (joins) await takeSeat(client, id, request, 'Player');
  const isWatching = !joins && !isSeated(game) && !isMyComputerGame(game);
  return isWatching ? ['You have no seat in this game, so you are watching it.'] : [];
}

export async function firstGame(client: ScrabbleClient, options: PlayOptions): Promise<LoadedFile> {
  const { name, level, preset, lexicon, joinCode, game: id } = options;
  if (options.load !== undefined) return load(client, resolve(options.load), { level, lexicon, preset });
  if (id !== undefined) return { id, warnings: await enterGame(client, id, { name, joinCode }) };
  const { game } = await client.createGame(newGameRequest(options)).catch((error: unknown) => {
    if (!isRefusal(error, 'invalid-request')) throw error;
    throw new Error(messageOf(error).replace(/^seats\.\d+\.invite\b/, '--invite'), { cause: error });
  });
  return { id: game.id, warnings: [] };
}
