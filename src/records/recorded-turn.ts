/** One turn as a record gives it, and the event that it comes to. The rules score it, but the record's figures stand. */
import type { Random } from '../core/random';
import { BLANK, totalValue, type Tile } from '../core/tiles';
import { resignation } from '../rules/ending';
import { exchangeEvent } from '../rules/moves/actions';
import { withdrawal } from '../rules/moves/challenge';
import { locatePlay, type RequestedPlay } from '../rules/moves/placement';
import { judgePlay } from '../rules/moves/play';
import type { Annotations, ResignReason, TurnEvent } from '../rules/state/events';
import type { GameState } from '../rules/state/state';
import { invalidPosition } from '../util/refusal';
import { plural } from '../util/text';

export type RecordedTurn = Annotations & {
  readonly seat: number;
  /** It may be partial. Where it is left out, rather than given as unknown, the turns around it may tell it. */
  readonly rack?: readonly Tile[];
  readonly score: number;
  /** By default, what the score makes it. */
  readonly total?: number;
  /** Who challenged this play in vain, and which of its words, or who had it withdrawn. GCG says none of that. */
  readonly challenge?: { readonly challenger: number; readonly words?: readonly (readonly Tile[])[] };
} & (
    | { readonly type: 'play'; readonly request: RequestedPlay }
    | { readonly type: 'exchange'; readonly tiles: readonly Tile[]; readonly count: number }
    | { readonly type: 'end-rack'; readonly tiles: readonly Tile[] }
    | { readonly type: 'resign'; readonly reason?: ResignReason }
    | { readonly type: 'pass' | 'withdrawn' | 'challenge-bonus' | 'challenge-penalty' | 'time-penalty' }
  );

/** Something in a record that cannot be right, but need not stop it. */
export interface RecordWarning {
  readonly code: string;
  readonly message: string;
}

export function isRecordedMove({ type }: Pick<RecordedTurn, 'type'>): boolean {
  return type === 'play' || type === 'exchange' || type === 'pass';
}

/** The tiles that the turn is known to take from the rack. */
export function tilesSpent({ setup, board }: GameState, turn: RecordedTurn): readonly Tile[] {
  if (turn.type === 'exchange') return turn.tiles;
  if (turn.type !== 'play') return [];
  return locatePlay(setup, board, turn.request).wanted.map(({ letter, blank }) => (blank ? BLANK : letter));
}

/** The seat must hold the tiles by now. Where the rules settle the score, it is theirs. */
export function recordedTurnEvent(state: GameState, turn: RecordedTurn, random: Random): TurnEvent {
  const { seat, score } = turn;
  const { rack } = state.seats[seat];
  switch (turn.type) {
    case 'play': {
      const play = judgePlay(state, seat, turn.request, () => true);
      if (play.type !== 'play') throw invalidPosition('The play misses the start square, or touches no tile.');
      return play;
    }
    case 'exchange':
      if (turn.count > rack.length)
        throw invalidPosition(`The rack holds ${plural(rack.length, 'tile')}, too few for this exchange.`);
      return exchangeEvent(state, seat, turn.tiles.length > 0 ? turn.tiles : rack.slice(-turn.count), random);
    case 'withdrawn':
      if (!state.openPlay || state.turns.at(-1)?.event.type !== 'play' || state.openPlay.play.seat !== seat) {
        throw invalidPosition('Only the play just before, by the same player, can be withdrawn.');
      }
      return withdrawal(state, state.openPlay, turn.challenge?.challenger ?? state.toMove, random);
    case 'resign':
      return resignation(state, seat, random, turn.reason);
    case 'pass':
      return { type: state.seats[seat].turnsToLose > 0 ? 'challenge-lost' : 'pass', seat, score: 0 };
    case 'challenge-bonus':
      return { type: turn.type, seat, score, challenger: state.failedChallenger ?? state.toMove };
    case 'challenge-penalty':
    case 'time-penalty':
      return { type: turn.type, seat, score };
    case 'end-rack': {
      const value = totalValue(state.setup.tileSet, turn.tiles);
      const expected = score < 0 ? 0 - value : score === value ? value : 2 * value;
      return { type: turn.type, seat, counted: turn.tiles, score: turn.tiles.length > 0 ? expected : score };
    }
  }
}

/** The score and the total that stand. Some records take a play back in the total alone. */
export function recordedScoreOf(state: GameState, turn: RecordedTurn): { score: number; total: number } {
  const before = state.seats[turn.seat].score;
  const change = turn.type === 'withdrawn' ? 0 - (state.turns.at(-1)?.event.score ?? 0) : turn.score;
  const { total = before + change } = turn;
  return { score: turn.type === 'withdrawn' ? total - before : turn.score, total };
}

/** `judged` is the turn's event, with the score that the rules give it. */
export function warningsForTurn(state: GameState, turn: RecordedTurn, judged: TurnEvent): RecordWarning[] {
  const { score, total } = recordedScoreOf(state, turn);
  const sum = state.seats[turn.seat].score + score;
  const warnings: RecordWarning[] = [];
  if (score !== judged.score) {
    warnings.push({
      code: 'score-differs',
      message: `This turn scores ${judged.score}, but the record's ${score} stands.`,
    });
  }
  if (total !== sum)
    warnings.push({ code: 'total-differs', message: `The scores add up to ${sum}, but the record's ${total} stands.` });
  if (turn.type === 'exchange' && turn.count > state.bag.length) {
    warnings.push({
      code: 'bag-too-small',
      message: `The bag holds ${plural(state.bag.length, 'tile')}, too few for this exchange.`,
    });
  }
  if (isRecordedMove(turn) && turn.seat !== state.toMove) {
    warnings.push({ code: 'out-of-turn', message: `It is player ${state.toMove + 1}'s turn. A pass may be missing.` });
  }
  const held = state.seats[turn.seat].rack.length;
  if (turn.type === 'end-rack' && score > 0 && held > 0) {
    warnings.push({
      code: 'early-ending',
      message: `This player should still hold ${plural(held, 'tile')}. Turns may be missing.`,
    });
  }
  return warnings;
}
