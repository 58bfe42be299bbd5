/** Makes the games of a tournament. */
import type { Catalog } from '../../catalog/catalog';
import { seededRandom } from '../../core/random';
import type { Stores } from '../../store/database';
import { attempt, invalidFields, Refusal } from '../../util/refusal';
import { quoted, shortened } from '../../util/text';
import type { FilledSeat, GameLog } from '../games/game';
import { sizeErrorOf } from '../games/game-size';
import { prepareGame, type PreparedGame } from '../games/new-game';
import { MAX_TITLE_LENGTH, type Limits } from '../limits';
import { tournamentTableLog } from '../tables/tournament-table';
import type { Entrant, GameChoices, Tournament, TournamentCreated } from './tournament';

export interface TableDependencies {
  readonly catalog: Catalog;
  readonly limits: Limits;
}

interface TablePlace {
  readonly round: number;
  readonly index: number;
  readonly redoCount: number;
  readonly isPaused: boolean;
}

const SEATS = [{ kind: 'open' }, { kind: 'open' }] as const;
const SEED_RANGE = 2 ** 31;

function prepare(choices: GameChoices, { catalog, limits }: TableDependencies, title?: string): PreparedGame {
  const prepared = prepareGame({ ...choices, seats: SEATS, title }, catalog, limits.nameLength);
  const sizeError = sizeErrorOf(prepared, limits);
  if (sizeError) throw invalidFields([sizeError]);
  return prepared;
}

/** Tries the options out, so that a mistake in them shows before anyone has entered. */
export function checkedGame(
  choices: GameChoices,
  dependencies: TableDependencies,
): Pick<TournamentCreated, 'game' | 'rules'> {
  const prepared = attempt(() => prepare(choices, dependencies));
  if (prepared instanceof Refusal) {
    const { errors } = prepared.details;
    throw errors ? invalidFields(errors.map(({ field, message }) => ({ field: `game.${field}`, message }))) : prepared;
  }
  const { lexicon, state } = prepared;
  const fixed = { lexicon: lexicon.id, tileSet: state.setup.tileSet.id, fairPlay: choices.fairPlay ?? true };
  return { game: { ...choices, ...fixed }, rules: state.setup.rules };
}

export function hasFixedDraw({ game }: Tournament): boolean {
  return (game.seed ?? game.bag) !== undefined;
}

/** It holds the player, so that an account which is being made just now finds the game. */
export async function seatOf({ players }: Stores, { name, level, playerId = '', bot }: Entrant): Promise<FilledSeat> {
  if (level) return { kind: 'computer', name, level };
  return { kind: 'human', name, playerId, handle: (await players.hold(playerId))?.handle ?? undefined, bot };
}

/** With a seed, each table still has a draw of its own. So has a redone one, since a forfeit shows the racks. */
export function tableLog(
  tournament: Tournament,
  { round, index, redoCount, isPaused }: TablePlace,
  seats: readonly FilledSeat[],
  uptime: number,
  dependencies: TableDependencies,
): GameLog {
  const { id, directorId, game, addressGroup } = tournament;
  const { name, noShowMs } = tournament.settings;
  const suffix = `, round ${round}`;
  const seed = game.seed === undefined ? undefined : seededRandom(game.seed, round, index, redoCount)(SEED_RANGE);
  const title = shortened(name, MAX_TITLE_LENGTH - suffix.length) + suffix;
  const prepared = attempt(() => prepare({ ...game, seed }, dependencies, title));
  if (prepared instanceof Refusal) {
    const detail = `The server can no longer make this tournament's games, with the word list ${quoted(game.lexicon)}`;
    throw new Refusal('lexicon-unavailable', `${detail}: ${prepared.message}`);
  }
  const start = { uptime, addressGroup, fixedDraw: hasFixedDraw(tournament), isPaused };
  return tournamentTableLog(prepared, seats, { id, name, directorId, round, noShowMs: noShowMs ?? undefined }, start);
}
