/** What each event does to the state. Nothing is judged here. */
import { rackTilesOf, withoutTiles, withTiles, type Board } from '../../core/board';
import { commonTiles, subtractTiles, type Tile } from '../../core/tiles';
import type { Setup } from '../setup';
import { variantOf } from '../variants';
import { isConsequence, isTurn, type RacksAndBag, type RulesEvent, type TurnEvent } from './events';
import { initialState, type ChallengeablePlay, type GameState, type SeatState } from './state';

/** Events together with the state that they lead to. */
export interface Outcome {
  readonly events: readonly RulesEvent[];
  readonly state: GameState;
}

function seatAfter({ seats }: GameState, seat: number): number {
  for (let step = 1; step < seats.length; step++) {
    const next = (seat + step) % seats.length;
    if (!seats[next].out) return next;
  }
  return seat;
}

function challengedPlay({ openPlay }: GameState): ChallengeablePlay {
  if (!openPlay) throw new Error('The log challenges a play that was not open to a challenge.');
  return openPlay;
}

/** What a turn changes in its own seat, besides the score. */
function seatChange(state: GameState, event: TurnEvent): Partial<SeatState> {
  const { rack, out, clockMs, turnsToLose } = state.seats[event.seat];
  // An increment in overtime would pay off a penalty that has been earned.
  const moved = {
    clockMs: clockMs + (clockMs < 0 ? 0 : (state.setup.rules.clock?.incrementMs ?? 0)),
    named: event.recorded ? [] : null,
  };
  const replacing = (spent: readonly Tile[], drawn: readonly Tile[]): Partial<SeatState> => ({
    clockMs: moved.clockMs,
    named: moved.named,
    rack: subtractTiles(rack, spent).left.concat(drawn),
  });
  switch (event.type) {
    case 'play':
      return replacing(rackTilesOf(event.placements), event.drawn);
    case 'exchange':
      return replacing(event.returned, event.drawn);
    case 'pass':
    case 'forfeit':
      return moved;
    case 'withdrawn': {
      const { rackBefore, play } = challengedPlay(state);
      const named = play.recorded?.rackComplete === false ? commonTiles(play.recorded.rack, rackBefore) : null;
      return out ? {} : { rack: rackBefore, named };
    }
    case 'challenge-lost':
      return { turnsToLose: turnsToLose - 1, named: null };
    case 'resign':
      return { rack: [], named: null, out: true, turnsToLose: 0 };
    default:
      return {};
  }
}

function allowsChallenges({ setup, seats }: GameState): boolean {
  return setup.rules.invalidWord === 'challenge' && seats.length > 1;
}

/** Whether a play that leaves this board, bag and rack ends the game. */
function isLastPlay(setup: Setup, board: Board, bagCount: number, tilesLeft: number): boolean {
  const isOut = bagCount === 0 && (tilesLeft === 0 || setup.rules.endOn === 'bag-empty');
  return isOut || variantOf(setup).hasNoRoom(setup.rules, board);
}

function afterPlay(state: GameState, play: ChallengeablePlay['play']): Partial<GameState> {
  const rackBefore = state.seats[play.seat].rack;
  const bag = state.bag.slice(play.drawn.length);
  const tilesLeft = rackBefore.length - play.placements.length + play.drawn.length;
  const isOpen = allowsChallenges(state) || play.recorded !== undefined;
  const board = withTiles(state.board, play.placements);
  return {
    board,
    bag,
    scorelessInARow: 0,
    openPlay: isOpen ? { play, rackBefore, scorelessBefore: state.scorelessInARow } : null,
    failedChallenger: null,
    finisher: isLastPlay(state.setup, board, bag.length, tilesLeft) ? play.seat : null,
  };
}

function afterWithdrawal(state: GameState): Partial<GameState> {
  const { play, scorelessBefore } = challengedPlay(state);
  return {
    board: withoutTiles(state.board, play.placements),
    scorelessInARow: scorelessBefore + 1 + state.scorelessInARow,
    openPlay: null,
    finisher: null,
    turnMs: 0,
  };
}

/** What a turn changes beyond its own seat and the history. */
function tableChange(state: GameState, event: TurnEvent): Partial<GameState> {
  const nextSeat = { toMove: seatAfter(state, event.seat), turnMs: 0 };
  const scorelessInARow = state.scorelessInARow + 1;
  const moved = { toMove: nextSeat.toMove, turnMs: 0, passesInARow: 0, scorelessInARow, openPlay: null };
  switch (event.type) {
    case 'play':
      // V8 is many times slower to add fields after a spread, and self-play comes here at every turn.
      return Object.assign(moved, afterPlay(state, event));
    case 'exchange':
      return { ...moved, bag: event.bag };
    case 'pass':
      return { ...moved, passesInARow: state.passesInARow + 1 };
    case 'forfeit':
      return moved;
    case 'challenge-lost':
      // A turn that is skipped at once must not shield the play before it.
      return { ...moved, openPlay: state.openPlay };
    case 'withdrawn':
      return { ...afterWithdrawal(state), bag: event.bag };
    case 'challenge-bonus':
    case 'challenge-penalty':
    case 'time-penalty':
      return { openPlay: null };
    case 'resign':
      return {
        bag: event.bag,
        ...(state.toMove === event.seat && nextSeat),
        ...(state.finisher === event.seat && { finisher: null }),
      };
    default:
      return {};
  }
}

function withSeat({ seats }: GameState, seat: number, change: Partial<SeatState>): SeatState[] {
  return seats.map((each, index) => (index === seat ? Object.assign({ ...each }, change) : each));
}

function applyTurn(state: GameState, event: TurnEvent): GameState {
  const { rack, score } = state.seats[event.seat];
  const total = event.recorded?.total ?? score + event.score;
  return Object.assign({ ...state }, tableChange(state, event), {
    seats: withSeat(state, event.seat, Object.assign(seatChange(state, event), { score: total })),
    turns: state.turns.concat({ number: state.turns.length + 1, event, rackBefore: rack, total }),
  });
}

/** Keeps a recorded play fit to be withdrawn, now that its seat holds `rack`. */
function reopened(open: ChallengeablePlay, rack: readonly Tile[]): ChallengeablePlay {
  const { play } = open;
  const placed = rackTilesOf(play.placements);
  const kept = subtractTiles(play.recorded?.rack ?? [], placed).left.slice(0, rack.length - play.drawn.length);
  const drawn = subtractTiles(rack, kept).left.slice(0, play.drawn.length);
  const rackBefore = [...placed, ...subtractTiles(rack, drawn).left].slice(0, open.rackBefore.length);
  return { ...open, play: { ...play, drawn }, rackBefore };
}

function afterRedeal(state: GameState, { racks, named, bag, toMove }: RacksAndBag): GameState {
  const { setup, board, openPlay, finisher } = state;
  return {
    ...state,
    seats: state.seats.map((seat, index) => ({ ...seat, rack: racks[index], named: named?.[index] ?? null })),
    bag,
    toMove,
    openPlay: openPlay && allowsChallenges(state) ? reopened(openPlay, racks[openPlay.play.seat]) : null,
    finisher: finisher !== null && isLastPlay(setup, board, bag.length, racks[finisher].length) ? finisher : null,
  };
}

function afterFailedChallenge(state: GameState, event: Extract<RulesEvent, { type: 'challenge-failed' }>): GameState {
  const { challenger, words = challengedPlay(state).play.words.map(({ tiles }) => tiles) } = event;
  const turn = state.turns.findLastIndex((each) => each.event.type === 'play') + 1;
  const turnsLost = state.setup.rules.challengePenalty === 'lose-turn' ? 1 : 0;
  return {
    ...state,
    seats: withSeat(state, challenger, { turnsToLose: state.seats[challenger].turnsToLose + turnsLost }),
    openPlay: null,
    failedChallenger: challenger,
    failedChallenges: [...state.failedChallenges, { turn, challenger, words }],
  };
}

export function applyEvent(state: GameState, event: RulesEvent): GameState {
  if (isTurn(event)) return applyTurn(state, event);
  const { rules } = state.setup;
  switch (event.type) {
    case 'start': {
      const { board, racks, named, scores, bag, toMove, scorelessTurns = 0 } = event.position;
      // Only a seat that has resigned has no tiles while the bag has some.
      const seats = racks.map((rack, seat) => ({
        ...state.seats[seat],
        rack,
        named: named?.[seat] ?? null,
        score: scores[seat],
        out: rack.length === 0 && bag.length > 0,
      }));
      return { ...state, status: 'active', board, bag, seats, toMove, scorelessInARow: scorelessTurns };
    }
    case 'redeal':
      return afterRedeal(state, event);
    case 'shuffle':
      return { ...state, bag: event.bag };
    case 'challenge-failed':
      return afterFailedChallenge(state, event);
    case 'elapsed': {
      const clockMs = state.seats[state.toMove].clockMs - (rules.clock ? event.ms : 0);
      const seats = withSeat(state, state.toMove, { clockMs });
      return { ...state, seats, elapsedMs: state.elapsedMs + event.ms, turnMs: state.turnMs + event.ms };
    }
    case 'finish':
      return { ...state, status: 'finished', openPlay: null, finisher: null, result: event.result };
  }
}

export function appendEvents({ events, state }: Outcome, more: readonly RulesEvent[]): Outcome {
  return { events: events.concat(more), state: more.reduce(applyEvent, state) };
}

export function applyEvents(state: GameState, events: readonly RulesEvent[]): Outcome {
  return appendEvents({ events: [], state }, events);
}

/** Goes on from `first` with a step that starts from its state. */
export function andThen(first: Outcome, step: (state: GameState) => Outcome): Outcome {
  const { events, state } = step(first.state);
  return { events: [...first.events, ...events], state };
}

export function replay(setup: Setup, events: readonly RulesEvent[]): Outcome {
  return applyEvents(initialState(setup), events);
}

/** The state in which play began. */
export function openingOf({ events, state }: Outcome): GameState {
  return applyEvent(initialState(state.setup), events[0]);
}

/** The events before the turn with that number and the time that it took, or all if there is no such turn. */
export function eventsBeforeTurn(events: readonly RulesEvent[], turn: number): readonly RulesEvent[] {
  let turnsSeen = 0;
  const end = events.findIndex((event) => isTurn(event) && ++turnsSeen === turn);
  return end < 0 ? events : events.slice(0, events[end - 1].type === 'elapsed' ? end - 1 : end);
}

/** As `eventsBeforeTurn`, but a turn that the rules themselves add is kept, since play cannot go on from before it. */
export function playableEventsBeforeTurn(events: readonly RulesEvent[], turn: number): readonly RulesEvent[] {
  let end = eventsBeforeTurn(events, turn).length;
  while (end < events.length && isConsequence(events[end])) end++;
  return events.slice(0, end);
}
