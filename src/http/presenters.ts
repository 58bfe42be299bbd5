/** Turns what a caller may see into the API's shapes. Tiles become text here. */
import { directs, hasPartIn, holds, isInvitedTo, owns } from '../app/access/seats';
import type { ChatMessage } from '../app/chat/chat-service';
import { awaitedIdsOf } from '../app/games/awaited';
import type { Update } from '../app/games/command';
import type { Game, GameMetadata, Seat } from '../app/games/game';
import type { ListedGame } from '../app/games/game-list';
import { liveViewFor, recordTextFor, titleOf, turnsFor, viewFor } from '../app/games/queries';
import { tableSummaryOf, type Summary } from '../app/games/summary';
import { canUndo } from '../app/moves/undo';
import type { Page } from '../app/paging';
import type { Caller } from '../app/players/player';
import { timeLeftIn, type TimeLeft } from '../app/scheduling/time-left';
import type { UptimeReader } from '../app/scheduling/uptime';
import { Alphabet, BLANK_SYMBOL } from '../core/alphabet';
import { EMPTY, type Board } from '../core/board';
import { gridOf, premiumGrid, startCellOf, type Layout } from '../core/layout';
import { BLANK, countTiles, tileValue, type Distribution, type TileSet } from '../core/tiles';
import { spellPlay, spellRun } from '../formats/notation';
import type { FailedChallenge } from '../rules/state/state';
import type { TurnView } from '../rules/state/view';
import { rowMultipliersOf } from '../rules/variants';
import { memoized } from '../util/memo';
import { presentPoints } from './people-presenters';
import type * as api from './schemas/game';
import type { ChatMessage as ApiChatMessage } from './schemas/table';
import type { Turn } from './schemas/turn';
import type { TileKind } from './schemas/words';

type Standing = Pick<api.SeatSummary, 'score' | 'out' | 'lastScore'>;
type Facts = Omit<Summary, 'seats' | 'turnCount' | 'boardSize'> & Pick<Game, 'seats'>;

function presentSeat(seat: Seat, { score, out, lastScore }: Standing, facts: Facts, caller: Caller): api.SeatSummary {
  const [human, invite] = [seat.kind === 'human' ? seat : undefined, seat.kind === 'open' ? seat.invite : undefined];
  return {
    kind: seat.kind,
    name: seat.name ?? null,
    level: seat.kind === 'computer' ? seat.level : undefined,
    bot: human?.bot ? true : undefined,
    player: human?.handle ? { id: human.playerId, handle: human.handle } : null,
    reserved: invite !== undefined,
    invite: invite?.handle && hasPartIn(facts, caller) ? invite.handle : null,
    invitesMe: isInvitedTo(caller, seat),
    ratingChange: human?.ratingChange === undefined ? undefined : presentPoints(human.ratingChange),
    mine: holds(caller, seat),
    ready: human ? facts.status !== 'waiting' || human.ready === true : seat.kind === 'computer',
    score,
    out,
    lastScore,
  };
}

function presentTournament(facts: Facts, caller: Caller): api.GameTournament | null {
  if (!facts.tournament) return null;
  const { id, name, round } = facts.tournament;
  return { id, name, round, directing: directs(caller, facts.tournament) };
}

function presentFacts(stamp: GameMetadata, facts: Facts, caller: Caller, uptime: UptimeReader): api.GameFacts {
  const { status, variant, lexicon, tileSet, toMove, bagCount, result, table, rules, awaitedIds, deadline } = facts;
  return {
    id: stamp.id,
    status,
    version: stamp.version,
    createdAt: new Date(stamp.createdAt).toISOString(),
    owned: owns(caller, facts),
    shared: table !== undefined,
    table: table ?? null,
    tournament: presentTournament(facts, caller),
    paused: facts.isPaused ?? false,
    variant,
    lexicon,
    tileSet,
    toMove,
    bagCount,
    result: result && { reason: result.reason, winners: [...result.winners] },
    rules,
    title: facts.title ?? null,
    manual: facts.manual ?? false,
    rated: facts.rated ?? false,
    fairPlay: facts.fairPlay ?? false,
    rematchId: facts.rematchId && hasPartIn(facts, caller) ? facts.rematchId : null,
    waitingForMe: caller !== undefined && awaitedIds.includes(caller.id),
    deadline: deadline === undefined ? null : new Date(uptime.dateOf(deadline)).toISOString(),
  };
}

export const presentLayout = memoized(premiumGrid);

export const presentValues = memoized(({ letters, values }: TileSet): api.TileNumbers => {
  return Object.fromEntries([...letters.map((symbol, letter) => [symbol, values[letter]] as const), [BLANK_SYMBOL, 0]]);
});

export function presentUnseen(alphabet: Alphabet, counts: readonly number[]): api.TileNumbers {
  const unseen: api.TileNumbers = {};
  counts.forEach((count, tile) => {
    if (count > 0) unseen[alphabet.symbol(tile)] = count;
  });
  return unseen;
}

export function presentBoard(alphabet: Alphabet, layout: Layout, board: Board): api.Game['board'] {
  return gridOf(layout, (square) => (board[square] === EMPTY ? null : alphabet.symbol(board[square])));
}

function presentChallenge(alphabet: Alphabet, { turn, challenger, words }: FailedChallenge): api.FailedChallenge {
  return { turn, challenger, words: [...new Set(words.map((word) => alphabet.spell(word)))] };
}

export function presentTurn({ state: { setup }, turnTimes }: Game, turn: TurnView): Turn {
  const madeAt = turnTimes[turn.number - 1];
  const alphabet = Alphabet.of(setup.tileSet);
  const { number, seat, type, score, total, play, exchangedCount, exchanged, rack, reason, attempt, counted } = turn;
  return {
    number,
    seat,
    type,
    score,
    total,
    madeAt: madeAt === undefined ? undefined : new Date(madeAt).toISOString(),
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

/** The game as it stands now, or as it stood before `turn`. */
export function presentGame(game: Game, caller: Caller, uptime: UptimeReader, turn?: number): api.Game {
  const now = uptime.now();
  const view = turn === undefined ? liveViewFor(game, caller, now) : viewFor(game, caller, turn);
  const timeLeft: TimeLeft = turn === undefined ? timeLeftIn(game, now) : {};
  const { deadline, turnLeftMs, readyLeftMs, challengeWindowMs } = timeLeft;
  const awaitedIds = awaitedIdsOf(game, view);
  const { setup, status, board, seats, toMove, bagCount, unseen, lastPlay, result } = view;
  const { variant, layout, tileSet, rules, rackSize } = setup;
  const alphabet = Alphabet.of(tileSet);
  const [ownerId, lexicon, table] = [game.ownerId, game.lexicon.id, tableSummaryOf(game)];
  const facts = {
    ownerId,
    variant,
    lexicon,
    tileSet: tileSet.id,
    status,
    toMove,
    bagCount,
    result,
    table,
    rules,
    awaitedIds,
    deadline,
    seats: game.seats,
    title: titleOf(game),
    manual: game.manual,
    rated: game.rated,
    fairPlay: game.table?.fairPlay,
    rematchId: game.rematchId,
    tournament: game.tournament,
    isPaused: game.isPaused,
  };
  // This runs for every stream at every move, and V8 is many times slower to add fields after a spread.
  return Object.assign(presentFacts(game, facts, caller, uptime), recordTextFor(game, caller), {
    seats: seats.map((seat, index) =>
      Object.assign(presentSeat(game.seats[index], seat, facts, caller), {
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
    failedChallenges: view.failedChallenges.map((failed) => presentChallenge(alphabet, failed)),
    challengeWindowMs,
    turnLeftMs,
    readyLeftMs,
    outPlayWaits: view.outPlayWaits,
    canUndo: (turn ?? Infinity) > game.state.turns.length && canUndo(game, caller),
    autoplay: game.autoplay,
    fixedDraw: game.fixedDraw,
    lexiconRevision: game.lexicon.revision,
    rackSize,
    start: startCellOf(layout) ?? null,
    multipliers: rowMultipliersOf(setup),
    tileValues: presentValues(tileSet),
    unseen: unseen && presentUnseen(alphabet, unseen),
    layout: presentLayout(layout),
    board: presentBoard(alphabet, layout, board),
  });
}

export function presentUpdate({ game, turns }: Update, caller: Caller, uptime: UptimeReader): api.Update {
  return {
    game: presentGame(game, caller, uptime),
    turns: turnsFor(game, caller, turns).map((turn) => presentTurn(game, turn)),
    turnCount: game.state.turns.length,
  };
}

export function presentSummary(listed: ListedGame, caller: Caller, uptime: UptimeReader): api.GameSummary {
  const { summary, updatedAt } = listed;
  return {
    ...presentFacts(listed, summary, caller, uptime),
    updatedAt: new Date(updatedAt).toISOString(),
    turnCount: summary.turnCount,
    boardSize: summary.boardSize,
    seats: summary.seats.map((seat) => presentSeat(seat, seat, summary, caller)),
  };
}

export function presentGamePage(
  { items, nextCursor }: Page<ListedGame>,
  caller: Caller,
  uptime: UptimeReader,
): api.GamePage {
  return { items: items.map((listed) => presentSummary(listed, caller, uptime)), nextCursor };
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
