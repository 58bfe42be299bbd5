/** One turn of a manual game. The seat is given the tiles that it needs, and then the rules judge it as any other. */
import { rackTilesOf, strideOf } from '../core/board';
import { squareAt } from '../core/layout';
import { isPlayedBlank, type Tile } from '../core/tiles';
import { endingByLeaving } from '../rules/ending';
import { applyAction, needsTheTurn, requireActive, type Action, type RuleContext } from '../rules/moves/actions';
import { locatePlay, toRequestedPlay, type RequestedPlay } from '../rules/moves/placement';
import { blankAdvice, requireInRack, wantedTiles } from '../rules/moves/rack-choice';
import { andThen, applyEvents, type Outcome } from '../rules/state/replay';
import { tilesOffBoard, type GameState } from '../rules/state/state';
import { Refusal } from '../util/refusal';
import { applyAsRecorded, dealNamed, forgetRacks, requireOffBoard, requireRoomOnRack } from './manual-deal';

/** What a scorekeeper may add to an action. */
export interface ManualDetails {
  /** All or part of the rack before the move. */
  readonly rack?: readonly Tile[];
  /** What the players gave a play, which stands. */
  readonly score?: number;
  /** For an exchange of tiles that were not shown. */
  readonly count?: number;
  /** How a challenge was ruled. By default the word list rules. */
  readonly valid?: boolean;
}

export type ManualAction = Action & ManualDetails;

/** The tiles that a move may take. */
export function tilesAtHand(state: GameState, rack: readonly Tile[] = []): readonly Tile[] {
  return rack.length > 0 ? rack : tilesOffBoard(state);
}

/** Settles which letters are blanks, since the tiles that fill the rack up at random must have no say in that. */
function withBlanksSettled(
  { setup, board }: GameState,
  request: RequestedPlay,
  atHand: readonly Tile[],
): { request: RequestedPlay; spent: readonly Tile[] } {
  const { layout } = setup;
  const placements = wantedTiles(setup, board, atHand, locatePlay(setup, board, request));
  const spent = rackTilesOf(placements);
  if ('tiles' in request) return { request: toRequestedPlay(layout, { placements }), spent };
  const { at } = request;
  const blanks = placements.filter(({ tile }) => isPlayedBlank(tile)).map(({ square }) => square);
  const word = request.word.map((letter, place) => {
    const square = squareAt(layout, at) + place * strideOf(layout, at.direction);
    return letter && { ...letter, blank: blanks.includes(square) };
  });
  return { request: { at, word }, spent };
}

/** Deals the seat a rack from which it can make the move. */
function prepareMove(state: GameState, seat: number, move: ManualAction, { random }: RuleContext): [Outcome, Action] {
  const { rack = [], count } = move;
  if (state.finisher !== null) {
    throw new Refusal(
      'not-your-turn',
      'The last play ends the game. Challenge it, or finish with the racks that are left.',
    );
  }
  const atHand = tilesAtHand(state, rack);
  const play = move.type === 'play' ? withBlanksSettled(state, move.request, atHand) : undefined;
  const spent = play?.spent ?? (move.type === 'exchange' ? move.tiles : []);
  const advice = play ? blankAdvice(atHand, spent) : '';
  requireRoomOnRack(state, seat, Math.max(rack.length, spent.length, count ?? 0));
  if (rack.length > 0) requireInRack(state.setup, rack, spent, advice);
  const known = rack.length > 0 ? rack : spent;
  requireOffBoard(state, known, rack.length > 0 ? '' : advice);

  const dealt = dealNamed(
    state,
    state.seats.map((_, each) => (each === seat ? known : [])),
    random,
  );
  if (play) return [dealt, { type: 'play', request: play.request }];
  if (count === undefined) return [dealt, move];
  return [dealt, { type: 'exchange', tiles: dealt.state.seats[seat].rack.slice(-count) }];
}

/** What `applyAction` is to other games. Only resignations end this one by themselves: `finishManualGame` does the rest. */
export function applyManualAction(state: GameState, seat: number, given: ManualAction, context: RuleContext): Outcome {
  const { score, count, valid } = given;
  requireActive(state);
  // No record could show a play that is taken back after another turn.
  if (given.type === 'challenge' && state.openPlay && state.turns.at(-1)?.event.type !== 'play') {
    throw new Refusal('nothing-to-challenge', 'Enter a challenge straight after its play.');
  }
  const [dealt, action] = needsTheTurn(given)
    ? prepareMove(state, seat, given, context)
    : [applyEvents(state, []), given];
  const isWord = valid === undefined ? context.isWord : (): boolean => valid;
  const { events } = applyAction(dealt.state, seat, action, { ...context, isWord, ending: endingByLeaving });
  const scored = events.map((event) => (event.type === 'play' && score !== undefined ? { ...event, score } : event));
  const taken = andThen(dealt, (before) => applyAsRecorded(before, scored, count === undefined ? undefined : true));
  return andThen(taken, forgetRacks);
}
