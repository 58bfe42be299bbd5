import type { Level } from '../../bots/levels';
import type { Catalog } from '../../catalog/catalog';
import type { Store } from '../../store/game-store';
import { invalidFields } from '../../util/refusal';
import { requireDeleteRight } from '../access/policy';
import type { Limits } from '../limits';
import { keyFrom, pageOfRows, type Page, type PageRequest } from '../paging';
import { requirePlayer, type Caller, type Player, type PlayerService } from '../players/player-service';
import type { Uptime } from '../scheduling/uptime';
import { requireVersion, type Command } from './command';
import type { Game, GameCreated, GameMetadata } from './game';
import type { GameRepository } from './game-repository';
import { sizeErrorOf } from './game-size';
import { prepareGame, type GameOptions, type PreparedGame } from './new-game';
import { fillSeats, requireUniqueNames } from './seating';
import type { Summary } from './summary';

export interface OwnedGame {
  readonly game: Game;
  readonly owner: Player;
}

export interface ListedGame extends GameMetadata {
  readonly updatedAt: number;
  readonly summary: Summary;
}

export interface LobbyParts {
  readonly store: Store;
  readonly repository: GameRepository;
  readonly players: PlayerService;
  readonly catalog: Catalog;
  readonly limits: Limits;
  readonly uptime: Uptime;
}

/** Makes, lists and deletes games. */
export class GameService {
  constructor(private readonly parts: LobbyParts) {}

  create(caller: Caller, options: GameOptions): OwnedGame {
    const { catalog, limits, players } = this.parts;
    const { level, seed, bag } = options;
    const name = options.name === undefined ? undefined : players.checkedName('name', options.name);
    const draft = prepareGame(options, catalog, limits.nameLength);
    const excess = sizeErrorOf(draft, limits);
    if (excess) throw invalidFields([excess]);
    return this.open(caller, draft, { name, level, fixedDraw: (seed ?? bag) !== undefined });
  }

  /** The caller's games or, if `open`, the listed tables with a free seat. Newest first. */
  list(caller: Caller, open: boolean, { limit, cursor }: PageRequest): Page<ListedGame> {
    const { store } = this.parts;
    const range = { limit: limit + 1, beforeKey: keyFrom(cursor) ?? Number.MAX_SAFE_INTEGER };
    const rows = open ? store.openGames(range) : store.gamesOf(requirePlayer(caller).id, range);
    const games = rows.map((row) => ({ ...row, summary: row.summary as Summary }));
    return pageOfRows(games, limit, ({ key }) => key);
  }

  delete(command: Command): void {
    const game = this.parts.repository.get(command.gameId);
    requireDeleteRight(game, command.player);
    requireVersion(game, command);
    this.parts.repository.delete(game.id);
  }

  /** A caller with no token becomes a player in the same transaction, so a failure leaves neither behind. */
  open(caller: Caller, draft: PreparedGame, extras: { name?: string; level?: Level; fixedDraw: boolean }): OwnedGame {
    const { players, repository, uptime } = this.parts;
    const { lexicon, state, table } = draft;
    const { player: owner, save } = players.enlist(caller, extras.name);
    const created: GameCreated = {
      type: 'created',
      ownerId: owner.id,
      lexicon: { id: lexicon.id, revision: lexicon.revision },
      setup: state.setup,
      seats: fillSeats(draft.seats, { id: owner.id, name: extras.name ?? owner.name }, extras.level),
      seed: draft.seed,
      fixedDraw: extras.fixedDraw,
      comments: draft.comments,
      heading: draft.heading,
      table,
      autoplay: draft.autoplay,
      clockZero: uptime.now() - state.elapsedMs,
    };
    if (table) requireUniqueNames(created.seats);
    return {
      game: repository.add([created, ...draft.events], save),
      owner,
    };
  }
}
