import type { Level } from '../bots/levels';
import { invalidFields, Refusal } from '../core/refusal';
import { readGameFile, type FileFormat } from '../formats/game-file';
import type { GameRecord, Warning } from '../formats/record';
import type { Preset } from '../rules/options';
import type { Store } from '../store/store';
import { owns } from './access';
import type { Catalog } from './catalog';
import { requireVersion, type Command } from './commands';
import type { Created, Game, Stamp, Summary } from './game';
import { excessOf, type Limits } from './limits';
import { dealGame, type GameOptions } from './new-game';
import { cursorFor, keyFrom, type Page, type PageRequest } from './paging';
import { checkedName, requirePlayer, type Caller, type Player, type Players } from './players';
import type { GameRepository } from './repository';
import { fillSeats, unknownLevelWarnings } from './seating';

export interface Opened {
  readonly game: Game;
  readonly owner: Player;
}

export interface ImportOptions {
  readonly format?: FileFormat;
  readonly lexicon?: string;
  readonly preset?: Preset;
  readonly level?: Level;
}

export interface ListedGame extends Stamp {
  readonly updatedAt: number;
  readonly summary: Summary;
}

export interface LobbyParts {
  readonly store: Store;
  readonly repository: GameRepository;
  readonly players: Players;
  readonly catalog: Catalog;
  readonly limits: Limits;
}

/** Makes, lists and deletes games. */
export class Lobby {
  constructor(private readonly parts: LobbyParts) {}

  create(caller: Caller, options: GameOptions): Opened {
    const { catalog, limits } = this.parts;
    const name = options.name === undefined ? undefined : checkedName('name', options.name, limits.nameLength);
    const record = dealGame(options, catalog, limits.nameLength);
    const excess = excessOf(record, limits);
    if (excess) throw invalidFields([excess]);
    return this.open(caller, record, {
      name,
      level: options.level,
      fixedDraw: (options.seed ?? options.bag) !== undefined,
    });
  }

  import(
    caller: Caller,
    file: Uint8Array,
    { format, lexicon, preset, level }: ImportOptions,
  ): Opened & { warnings: Warning[] } {
    const { catalog, limits } = this.parts;
    const read = readGameFile(file, { library: catalog, lexicon: catalog.requestedLexicon(lexicon), preset }, format);
    const excess = excessOf(read.record, limits);
    if (excess)
      throw new Refusal('too-large', `The game is too large for this server: ${excess.field} ${excess.message}.`);
    const seats = read.record.seats.map((seat) => ({ ...seat, level: level ?? seat.level }));
    const opened = this.open(caller, { ...read.record, seats }, { fixedDraw: true });
    return { ...opened, warnings: [...read.warnings, ...unknownLevelWarnings(seats)] };
  }

  /** The caller's games or, if `open`, the listed tables with a free seat. Newest first. */
  list(caller: Caller, open: boolean, { limit, cursor }: PageRequest): Page<ListedGame> {
    const { store } = this.parts;
    const range = { limit: limit + 1, beforeKey: keyFrom(cursor) ?? Number.MAX_SAFE_INTEGER };
    const rows = open ? store.openGames(range) : store.gamesOf(requirePlayer(caller).id, range);
    return {
      items: rows.slice(0, limit).map((row) => ({ ...row, summary: row.summary as Summary })),
      nextCursor: rows.length > limit ? cursorFor(rows[limit - 1].key) : null,
    };
  }

  delete(command: Command): void {
    const game = this.parts.repository.get(command.gameId);
    if (!owns(command.player, game)) throw new Refusal('forbidden', 'Only the player who made a game may delete it.');
    requireVersion(game, command);
    this.parts.repository.delete(game);
  }

  /** A caller with no token becomes a player in the same transaction, so a failure leaves neither behind. */
  private open(
    caller: Caller,
    record: GameRecord,
    extras: { name?: string; level?: Level; fixedDraw: boolean },
  ): Opened {
    const { store, players, repository } = this.parts;
    return store.transaction(() => {
      const owner = caller ?? players.create(extras.name);
      const created: Created = {
        type: 'created',
        ownerId: owner.id,
        lexicon: { id: record.lexicon.id, revision: record.lexicon.revision },
        setup: record.state.setup,
        seats: fillSeats(record.seats, { id: owner.id, name: extras.name ?? owner.name }, extras.level),
        seed: record.seed,
        fixedDraw: extras.fixedDraw,
        comments: record.comments,
      };
      return { game: repository.add([created, ...record.events]), owner };
    });
  }
}
