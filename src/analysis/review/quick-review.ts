/** Goes through a game, and holds each move against the best by equity from what its player could see. */
import { scenarioOf, type BotContext } from '../../bots/bot';
import { Alphabet } from '../../core/alphabet';
import { EMPTY, rackTilesOf, strideOf, type Run } from '../../core/board';
import { MAX_SCORE } from '../../core/limits';
import { isSpent } from '../../engine/budget';
import { loadForEquity } from '../../engine/equity/equity';
import type { MoveGenerator } from '../../engine/movegen/move-generator';
import type { PackedMove } from '../../engine/movegen/packed-move';
import type { Scenario } from '../../engine/scenario';
import { cgpLine, fitsCgp } from '../../formats/cgp/line';
import { isWord } from '../../lexicon/lexicon';
import { maxExchangeSize } from '../../rules/moves/actions';
import { unknownWords } from '../../rules/moves/play';
import { scorePlay } from '../../rules/moves/scoring';
import type { Setup } from '../../rules/setup';
import { isMove, isTurn, type TurnEvent } from '../../rules/state/events';
import { applyEvent, replay } from '../../rules/state/replay';
import { shownTiles } from '../../rules/state/shown-tiles';
import { initialState, standingPlays, type GameState } from '../../rules/state/state';
import { viewGame, visibilityForSeat } from '../../rules/state/view';
import { variantOf } from '../../rules/variants';
import type { AnalysisNotes } from '../notes';
import type { ReviewInput } from './input';
import { pageWithSlursLast } from '../slurs-last';
import { spellPacked, type SpelledMove } from '../spelled-move';

export interface TurnReview {
  readonly number: number;
  readonly seat: number;
  readonly position: string | null;
  readonly best: SpelledMove | null;
  readonly equityLost: number | null;
  readonly missedBingos: SpelledMove[];
  readonly invalidWords: string[];
}

export interface SeatReview {
  readonly turnsJudged: number;
  readonly equityLost: number;
  readonly bingosMissed: number;
  readonly phonies: number;
}

export interface Review extends AnalysisNotes {
  readonly turns: TurnReview[];
  readonly seats: SeatReview[];
}

const MAX_BINGOS = 20;
/** Blanks and squares make many plays of one word, so this many are looked through for different words. */
const BINGOS_SEARCHED = 5000;
const UNJUDGED = { best: null, equityLost: null, missedBingos: [] };

/** The generator must have the position loaded for equity. A play that did not stand is worth what a pass is. */
function equityOf({ rack }: MoveGenerator, event: TurnEvent, stands: boolean, { rules }: Setup): number {
  if (event.type === 'play' && stands) {
    // The rules' score, whatever a record made it.
    const score = event.words.reduce((sum, word) => sum + word.score, event.bingo ? rules.bingoBonus : 0);
    return score + rack.worth[rack.subsetOf(rackTilesOf(event.placements))];
  }
  if (event.type !== 'exchange') return rack.worth[0];
  if (!event.recorded?.countOnly) return rack.worth[rack.subsetOf(event.returned)];
  // Where only the count is known, the player has the benefit of the doubt.
  return Math.max(
    ...rack.worth.subarray(0, rack.whole + 1).filter((_, used) => rack.sizes[used] === event.returned.length),
  );
}

function bestMove(scenario: Scenario, { generator, budget }: BotContext): PackedMove {
  const exchanges = generator.exchanges(1, maxExchangeSize(scenario.setup, scenario.bagCount));
  const search = (keep: number): PackedMove[] =>
    [...generator.playsInTime(keep, budget), ...exchanges].sort((a, b) => b.value - a.value).slice(0, keep);
  return pageWithSlursLast(generator, scenario, search, { offset: 0, limit: 1 }).at(0) ?? generator.pass();
}

/** The top-scoring play of each word that uses a full rack. */
function bingosOf(scenario: Scenario, { generator, budget }: BotContext): SpelledMove[] {
  const { rack } = generator.load(scenario);
  if (!variantOf(scenario.setup).hasBingos || rack.size < scenario.setup.rackSize) return [];
  rack.worth.fill(-2 * MAX_SCORE, 0, rack.whole);
  const plays = generator.playsInTime(BINGOS_SEARCHED, budget).filter(({ used }) => used === rack.whole);
  loadForEquity(generator, scenario);
  const byWord = new Map<string | undefined, SpelledMove>();
  for (const play of plays) {
    const move = spellPacked(generator, scenario, play);
    if (!byWord.has(move.word?.toUpperCase())) byWord.set(move.word?.toUpperCase(), move);
    if (byWord.size === MAX_BINGOS) break;
  }
  return [...byWord.values()].sort((a, b) => b.score - a.score || Number(a.offensive ?? 0) - Number(b.offensive ?? 0));
}

function judge(
  scenario: Scenario,
  event: TurnEvent,
  stands: boolean,
  context: BotContext,
): Pick<TurnReview, keyof typeof UNJUDGED> {
  const { generator } = context;
  loadForEquity(generator, scenario);
  const equity = equityOf(generator, event, stands, scenario.setup);
  const best = spellPacked(generator, scenario, bestMove(scenario, context));
  const wasBingo = stands && event.type === 'play' && event.bingo;
  // A phony that stood may beat every valid move.
  return {
    best,
    equityLost: Math.max(best.equity - equity, 0),
    missedBingos: wasBingo ? [] : bingosOf(scenario, context),
  };
}

function wordsFormed({ setup, board }: GameState, event: TurnEvent): readonly Run[] {
  if (event.type !== 'forfeit') return event.type === 'play' ? event.words : [];
  const { square, direction, tiles } = event.attempt;
  const covered = tiles.map((tile, place) => ({ tile, square: square + place * strideOf(setup.layout, direction) }));
  return scorePlay(setup, board, { placements: covered.filter((each) => board[each.square] === EMPTY), direction })
    .words;
}

function reviewTurn(
  input: ReviewInput,
  state: GameState,
  event: TurnEvent,
  stands: boolean,
  context: BotContext,
): TurnReview {
  const { lexicon, setup, operations } = input;
  const { seat, recorded } = event;
  const rack = recorded?.rack.slice(0, setup.rackSize) ?? state.seats[seat].rack;
  const scenario = scenarioOf({ lexicon, view: viewGame(state, visibilityForSeat(seat)), seat });
  // A lone tile on a strip makes no claim to be a word.
  const words = wordsFormed(state, event).filter(({ tiles }) => tiles.length > 1);
  return {
    number: state.turns.length + 1,
    seat,
    position: fitsCgp(setup)
      ? cgpLine(state, (each) => (each === seat ? rack : shownTiles(state, each)), operations)
      : null,
    ...(recorded?.rackComplete === false ? UNJUDGED : judge(scenario, event, stands, context)),
    invalidWords: unknownWords(Alphabet.of(setup.tileSet), words, (tiles) => isWord(lexicon, tiles)),
  };
}

/** A turn that is lost, or a pass that accepts the last play of the game, is no choice of move. */
function isChoice({ finisher }: GameState, event: TurnEvent): boolean {
  return isMove(event) && event.type !== 'challenge-lost' && (finisher === null || event.type !== 'pass');
}

function totalsOf(turns: readonly TurnReview[]): SeatReview {
  return {
    turnsJudged: turns.filter(({ best }) => best).length,
    equityLost: turns.reduce((sum, { equityLost }) => sum + (equityLost ?? 0), 0),
    bingosMissed: turns.filter(({ missedBingos }) => missedBingos.length > 0).length,
    phonies: turns.filter(({ invalidWords }) => invalidWords.length > 0).length,
  };
}

export function reviewGame(input: ReviewInput, context: BotContext): Review {
  const { setup, events, notes } = input;
  const standing = new Set(standingPlays(replay(setup, events).state).map(({ number }) => number));
  const turns: TurnReview[] = [];
  const warnings = [...notes.warnings];
  let state = initialState(setup);
  for (const event of events) {
    const turn = state.turns.length + 1;
    if (isTurn(event) && isChoice(state, event)) {
      if (isSpent(context.budget)) {
        warnings.push({ code: 'cut-short', message: 'Time ran out, so the review stops before this turn.', turn });
        break;
      }
      turns.push(reviewTurn(input, state, event, standing.has(turn), context));
    }
    state = applyEvent(state, event);
  }
  const seats = state.seats.map((_, seat) => totalsOf(turns.filter((turn) => turn.seat === seat)));
  return { turns, seats, lexicon: notes.lexicon, warnings };
}
