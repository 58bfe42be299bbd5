/** The turns of a game in which a player chose a move, each with what that player could know. */
import { scenarioOf } from '../../bots/bot';
import { EMPTY, strideOf, type Run } from '../../core/board';
import { countTiles } from '../../core/tiles';
import { PASS, type Move } from '../../engine/movegen/move-generator';
import type { Scenario } from '../../engine/scenario';
import { cgpLine, fitsCgp } from '../../formats/cgp/line';
import { scorePlay, type Play } from '../../rules/moves/scoring';
import { isMove, isTurn, type TurnEvent } from '../../rules/state/events';
import { applyEvent, replay } from '../../rules/state/replay';
import { shownTiles } from '../../rules/state/shown-tiles';
import { initialState, standingPlays, type GameState } from '../../rules/state/state';
import { viewGame, visibilityForSeat } from '../../rules/state/view';
import type { ReviewInput } from './input';

/** Plain data, and all that the review of one turn needs. */
export interface Choice {
  readonly number: number;
  readonly seat: number;
  readonly position: string | null;
  readonly scenario: Scenario;
  readonly isRackKnown: boolean;
  /** What the turn came to: a play that did not stand is a pass. */
  readonly move: Move;
  /** The record gives only the size of the exchange, so the tiles of `move` are arbitrary. */
  readonly isCountOnly: boolean;
  readonly isBingo: boolean;
  /** The words that it formed or tried to. */
  readonly words: readonly Run[];
}

export interface ChosenTurn {
  readonly before: GameState;
  readonly event: TurnEvent;
  readonly stands: boolean;
}

/** A turn that is lost, or a pass that accepts the last play of the game, is no choice of move. */
function isChoice({ finisher }: GameState, event: TurnEvent): boolean {
  return isMove(event) && event.type !== 'challenge-lost' && (finisher === null || event.type !== 'pass');
}

export function chosenTurns({ setup, events }: ReviewInput): ChosenTurn[] {
  const standing = new Set(standingPlays(replay(setup, events).state).map(({ number }) => number));
  const turns: ChosenTurn[] = [];
  let before = initialState(setup);
  for (const event of events) {
    if (isTurn(event) && isChoice(before, event)) {
      turns.push({ before, event, stands: standing.has(before.turns.length + 1) });
    }
    before = applyEvent(before, event);
  }
  return turns;
}

/** The tiles that the turn put down, whether or not they stayed. */
function playTried({ before: { setup, board }, event }: ChosenTurn): Play | undefined {
  if (event.type === 'play') return { placements: event.placements, direction: event.words[0].direction };
  if (event.type !== 'forfeit') return undefined;
  const { square, direction, tiles } = event.attempt;
  const covered = tiles.map((tile, place) => ({ tile, square: square + place * strideOf(setup.layout, direction) }));
  return { placements: covered.filter((each) => board[each.square] === EMPTY), direction };
}

/** The move that the player meant to make. A play has the rules' score, whatever a record made it. */
export function moveTried(turn: ChosenTurn): Move {
  const { before, event } = turn;
  if (event.type === 'exchange') return { type: 'exchange', score: 0, tiles: event.returned };
  const play = playTried(turn);
  return play ? { type: 'play', score: scorePlay(before.setup, before.board, play).score, ...play } : PASS;
}

function wordsFormed(turn: ChosenTurn): readonly Run[] {
  const play = playTried(turn);
  return play ? scorePlay(turn.before.setup, turn.before.board, play).words : [];
}

/** The mover's view, with the tiles that the others' withdrawn plays have shown. */
function scenarioFor({ lexicon }: ReviewInput, state: GameState, seat: number): Scenario {
  const view = viewGame(state, visibilityForSeat(seat));
  const seats = view.seats.map((each, other) => (other === seat ? each : { ...each, rack: shownTiles(state, other) }));
  const shown = countTiles(seats.flatMap(({ rack }, other) => (other === seat ? [] : (rack ?? []))));
  const unseen = view.unseen?.map((count, tile) => count - shown[tile]) ?? null;
  return scenarioOf({ lexicon, view: { ...view, seats, unseen }, seat });
}

export function choiceOf(input: ReviewInput, turn: ChosenTurn): Choice {
  const { setup, operations } = input;
  const { before, event, stands } = turn;
  const { seat, recorded } = event;
  const rack = recorded?.rack.slice(0, setup.rackSize) ?? before.seats[seat].rack;
  return {
    number: before.turns.length + 1,
    seat,
    position: fitsCgp(setup)
      ? cgpLine(before, (each) => (each === seat ? rack : shownTiles(before, each)), operations)
      : null,
    scenario: scenarioFor(input, before, seat),
    isRackKnown: recorded?.rackComplete !== false,
    move: stands || event.type === 'exchange' ? moveTried(turn) : PASS,
    isCountOnly: recorded?.countOnly === true,
    isBingo: stands && event.type === 'play' && event.bingo,
    // A lone tile on a strip makes no claim to be a word.
    words: wordsFormed(turn).filter(({ tiles }) => tiles.length > 1),
  };
}
