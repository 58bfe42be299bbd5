/** Turns what a caller may see into the API's shapes. Tiles become text here. */
import { holds, owns } from '../app/access/seats';
import type { ChatMessage } from '../app/chat/chat-service';
import type { Update } from '../app/games/command';
import type { Game, GameMetadata, Seat } from '../app/games/game';
import type { ListedGame } from '../app/games/game-service';
import { liveViewFor, turnsFor, viewFor } from '../app/games/queries';
import { tableSummaryOf, type Summary } from '../app/games/summary';
import type { Caller } from '../app/players/player';
import { Alphabet, BLANK_SYMBOL } from '../core/alphabet';
import { EMPTY } from '../core/board';
import { gridOf, premiumGrid, startCellOf } from '../core/layout';
import { BLANK, countTiles, tileValue, type Distribution, type TileSet } from '../core/tiles';
import { spellPlay, spellRun } from '../formats/notation';
import type { Status } from '../rules/state/state';
import type { TurnView } from '../rules/state/view';
import { rowMultipliersOf } from '../rules/variants';
import { memoized } from '../util/memo';
import type * as api from './schemas/game';
import type { ChatMessage as ApiChatMessage } from './schemas/table';
import type { Turn } from './schemas/turn';
import type { TileKind } from './schemas/words';

type Standing = Pick<api.SeatSummary, 'score' | 'out' | 'lastScore'>;

function presentSeat(seat: Seat, { score, out, lastScore }: Standing, status: Status, caller: Caller): api.SeatSummary {
  return {
    kind: seat.kind,
    name: seat.name ?? null,
    level: seat.kind === 'computer' ? seat.level : undefined,
    bot: seat.kind === 'human' && seat.bot ? true : undefined,
    mine: holds(caller, seat),
    ready: seat.kind === 'human' ? status !== 'waiting' || seat.ready === true : seat.kind === 'computer',
    score,
    out,
    lastScore,
  };
}

function presentFacts(stamp: GameMetadata, facts: Omit<Summary, 'seats' | 'turnCount'>, caller: Caller): api.GameFacts {
  const { status, variant, lexicon, tileSet, toMove, bagCount, result, table } = facts;
  return {
    id: stamp.id,
    status,
    version: stamp.version,
    createdAt: new Date(stamp.createdAt).toISOString(),
    owned: owns(caller, facts),
    shared: table !== undefined,
    table: table ?? null,
    variant,
    lexicon,
    tileSet,
    toMove,
    bagCount,
    result: result && { reason: result.reason, winners: [...result.winners] },
  };
}

const presentLayout = memoized(premiumGrid);

const presentValues = memoized(({ letters, values }: TileSet): api.TileNumbers => {
  return Object.fromEntries([...letters.map((symbol, letter) => [symbol, values[letter]] as const), [BLANK_SYMBOL, 0]]);
});

function presentUnseen(alphabet: Alphabet, counts: readonly number[]): api.TileNumbers {
  const unseen: api.TileNumbers = {};
  counts.forEach((count, tile) => {
    if (count > 0) unseen[alphabet.symbol(tile)] = count;
  });
  return unseen;
}

export function presentTurn({ state: { setup } }: Game, turn: TurnView): Turn {
  const alphabet = Alphabet.of(setup.tileSet);
  const { number, seat, type, score, total, play, exchangedCount, exchanged, rack, reason, attempt, counted } = turn;
  return {
    number,
    seat,
    type,
    score,
    total,
    ...(play && spellPlay(setup, play)),
    ...(turn.withdrawn && spellRun(setup, turn.withdrawn)),
    challenger: turn.challenger,
    exchangedCount,
    exchanged: exchanged && alphabet.symbols(exchanged),
    rack: rack && alphabet.symbols(rack),
    rackComplete: turn.rackComplete,
    notes: turn.notes?.slice(),
    reason,
    attempt: attempt && spellRun(setup, attempt),
    counted: counted && alphabet.symbols(counted),
  };
}

/** The game as it stands at this uptime, or as it stood before `turn`. */
export function presentGame(game: Game, caller: Caller, uptime: number, turn?: number): api.Game {
  const view = turn === undefined ? liveViewFor(game, caller, uptime) : viewFor(game, caller, turn);
  const { setup, status, board, seats, toMove, bagCount, unseen, lastPlay, result } = view;
  const { variant, layout, tileSet, rules, rackSize } = setup;
  const alphabet = Alphabet.of(tileSet);
  const [ownerId, lexicon, table] = [game.ownerId, game.lexicon.id, tableSummaryOf(game)];
  const facts = { ownerId, variant, lexicon, tileSet: tileSet.id, status, toMove, bagCount, result, table };
  // This runs for every stream at every move, and V8 is many times slower to add fields after a spread.
  return Object.assign(presentFacts(game, facts, caller), {
    seats: seats.map((seat, index) =>
      Object.assign(presentSeat(game.seats[index], seat, status, caller), {
        rackCount: seat.rackCount,
        rack: seat.rack && alphabet.symbols(seat.rack),
        recordedRack: seat.named ? alphabet.symbols(seat.named) : undefined,
        turnsToLose: seat.turnsToLose,
        clockMs: seat.clockMs,
      }),
    ),
    lastPlay: lastPlay && presentTurn(game, lastPlay),
    passesInARow: view.passesInARow,
    scorelessInARow: view.scorelessInARow,
    challengeable: view.challengeable,
    failedChallenger: view.failedChallenger,
    outPlayWaits: view.outPlayWaits,
    autoplay: game.autoplay,
    fixedDraw: game.fixedDraw,
    lexiconRevision: game.lexicon.revision,
    rules,
    rackSize,
    start: startCellOf(layout) ?? null,
    multipliers: rowMultipliersOf(setup),
    tileValues: presentValues(tileSet),
    unseen: unseen && presentUnseen(alphabet, unseen),
    layout: presentLayout(layout),
    board: gridOf(layout, (square) => (board[square] === EMPTY ? null : alphabet.symbol(board[square]))),
  });
}

export function presentUpdate({ game, turns }: Update, caller: Caller, uptime: number): api.Update {
  return {
    game: presentGame(game, caller, uptime),
    turns: turnsFor(game, caller, turns).map((turn) => presentTurn(game, turn)),
  };
}

export function presentSummary(listed: ListedGame, caller: Caller): api.GameSummary {
  const { summary, updatedAt } = listed;
  return {
    ...presentFacts(listed, summary, caller),
    updatedAt: new Date(updatedAt).toISOString(),
    turnCount: summary.turnCount,
    seats: summary.seats.map((seat) => presentSeat(seat, seat, summary.status, caller)),
  };
}

export function presentChat({ id, seat, name, text, sentAt }: ChatMessage): ApiChatMessage {
  return { id, seat, name, text, sentAt: new Date(sentAt).toISOString() };
}

export function presentTiles(tileSet: Distribution): TileKind[] {
  const counts = countTiles(tileSet.tiles);
  return [...tileSet.letters.keys(), BLANK].map((tile) => ({
    tile: Alphabet.of(tileSet).symbol(tile),
    count: counts[tile],
    value: tileValue(tileSet, tile),
  }));
}
