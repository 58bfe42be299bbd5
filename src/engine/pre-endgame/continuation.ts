import { LRUCache } from 'lru-cache';
import { subtractTiles, totalValue } from '../../core/tiles';
import { maxExchangeSize } from '../../rules/moves/actions';
import { isSpent, type Budget } from '../budget';
import type { Negamax } from '../endgame/negamax';
import { setLeaveValues } from '../equity/equity';
import type { MoveGenerator } from '../movegen/move-generator';
import { NO_PLAY, type PackedMove } from '../movegen/packed-move';
import type { Scenario } from '../scenario';
import { stepOf, type RolloutMove } from '../simulation/rollout';
import { Candidate, compareCandidates, type Outcome } from './candidate';
import { drawAfter, isExchange, sortedTiles, type Draw, type Knowledge } from './draws';

interface Choice {
  readonly step: RolloutMove;
  readonly effort: number;
  /** Every move was weighed on every draw, to the end. */
  readonly exact: boolean;
}

const CHOICES_KEPT = 20_000;
/** So much effort doubles the moves that a later turn weighs, and so much the draws on which it weighs them. */
const EFFORT_TO_DOUBLE = { moves: 3, draws: 5 };
/** A turn that weighs fewer moves than this passes only if it must, or if that ends the game. For each so many, it weighs an exchange. */
const MOVES_BEFORE_A_PASS = 8;
/** By this effort a turn weighs every move on every draw, and the rest of its effort goes to the turns after it. */
const FULL_BREADTH = 60;
/** What listing moves counts as, in the endgame solver's measure of work. */
const LISTING_WORK = { bestPlay: 10, eachPlay: 1 / 20 };

/**
 * Plays a move's game to its end. Once the bag is empty both racks are known, and the endgame solver takes over. Until
 * then each side chooses by its `Knowledge` alone, so it makes the same move wherever the hidden tiles really are.
 */
export class Continuation {
  private readonly choices = new LRUCache<string, Choice>({ max: CHOICES_KEPT });
  private listingWork = 0;

  /** The `negamax` must have the scenario loaded. */
  constructor(
    private readonly generator: MoveGenerator,
    private readonly negamax: Negamax,
    private readonly scenario: Scenario,
  ) {}

  get work(): number {
    return this.negamax.work + this.listingWork;
  }

  /** Gives nothing if the budget runs out. */
  outcomeOf(knowledge: Knowledge, step: RolloutMove, draw: Draw, effort: number, budget: Budget): Outcome | undefined {
    const { move, spent } = step;
    const { setup } = this.scenario;
    const { passesToEnd, scorelessToEnd } = this.turnsToEndAfter(knowledge, step);
    if (passesToEnd === 0) {
      const spread = totalValue(setup.tileSet, draw.opponentRack) - totalValue(setup.tileSet, draw.rack);
      return { spread, exact: true };
    }
    if (draw.bag.length === 0 && setup.rules.endOn === 'bag-empty') return { spread: move.score, exact: true };
    const { position } = this.negamax;
    const mark = position.place(move.shape, move.lettersLow, move.lettersHigh);
    let reply: Outcome | undefined;
    if (draw.bag.length === 0) reply = this.solveEndgame(draw, passesToEnd, effort, budget);
    else {
      // Nobody sees which tiles an exchange has put back.
      const known = isExchange(step) ? [] : subtractTiles(knowledge.shown, spent).left;
      const opponent: Knowledge = {
        rack: sortedTiles(draw.opponentRack),
        unseen: subtractTiles(sortedTiles(draw.rack, draw.bag), known).left,
        known,
        shown: knowledge.known,
        bagCount: draw.bag.length,
        lead: 0 - knowledge.lead - move.score,
        passesToEnd,
        scorelessToEnd,
      };
      reply = this.playOn(opponent, draw, effort, budget);
    }
    position.takeBack(mark);
    return reply && { spread: move.score - reply.spread, exact: reply.exact };
  }

  private turnsToEndAfter(knowledge: Knowledge, step: RolloutMove): Pick<Knowledge, 'passesToEnd' | 'scorelessToEnd'> {
    const { passLimit, scorelessLimit } = this.scenario.setup.rules;
    const isPlay = step.move.shape !== NO_PLAY;
    const scorelessToEnd = isPlay ? scorelessLimit : knowledge.scorelessToEnd - 1;
    const passes = isPlay || isExchange(step) ? (passLimit ?? Infinity) : knowledge.passesToEnd - 1;
    return { passesToEnd: Math.min(passes, scorelessToEnd), scorelessToEnd };
  }

  private solveEndgame(draw: Draw, passesToEnd: number, effort: number, budget: Budget): Outcome | undefined {
    const { negamax } = this;
    negamax.deal(draw.opponentRack, draw.rack);
    const result = negamax.run(0, passesToEnd === 1, effort, budget);
    return result && { spread: result.spread, exact: result.isProven && !negamax.position.lines.isIncomplete };
  }

  private playOn(knowledge: Knowledge, { rack, bag }: Draw, effort: number, budget: Budget): Outcome | undefined {
    const choice = this.choose(knowledge, effort, budget);
    if (!choice) return undefined;
    const { step } = choice;
    const shuffle = rack.reduce((sum, tile) => sum + tile, 0);
    const draw = drawAfter(step, { opponentRack: rack, bag }, this.scenario.setup.rackSize, shuffle);
    const outcome = this.outcomeOf(knowledge, step, draw, effort, budget);
    // Only one order of the bag is followed after a later exchange.
    const isSampled = isExchange(step) && bag.length > 1;
    return outcome && { spread: outcome.spread, exact: outcome.exact && choice.exact && !isSampled };
  }

  private choose(knowledge: Knowledge, effort: number, budget: Budget): Choice | undefined {
    const { rack, known, shown, lead, passesToEnd, scorelessToEnd } = knowledge;
    const key = [this.negamax.position.boardKey, rack, known, shown, lead, passesToEnd, scorelessToEnd].join(' ');
    const earlier = this.choices.get(key);
    if (earlier && (earlier.exact || earlier.effort >= effort)) return earlier;
    if (isSpent(budget)) return undefined;
    const { steps, areAll } = this.leadingMoves(knowledge, effort, budget);
    // The list may have been cut short.
    if (isSpent(budget)) return undefined;
    const choice =
      steps.length > 1 ? this.weigh(knowledge, steps, effort, budget) : { step: steps[0], effort, exact: true };
    if (!choice) return undefined;
    const made = { ...choice, exact: choice.exact && areAll };
    this.choices.set(key, made);
    return made;
  }

  private leadingMoves(
    { rack, bagCount, passesToEnd }: Knowledge,
    effort: number,
    budget: Budget,
  ): { steps: RolloutMove[]; areAll: boolean } {
    const { generator } = this;
    const width = 2 ** Math.floor(Math.min(effort, FULL_BREADTH) / EFFORT_TO_DOUBLE.moves);
    generator.loadRack(rack);
    setLeaveValues(this.scenario.lexicon, this.scenario.setup, generator.rack, bagCount, 0);
    let plays: PackedMove[];
    if (width === 1) {
      plays = [generator.best(0, -Infinity, budget)].filter((play) => play !== undefined);
      this.listingWork += LISTING_WORK.bestPlay;
    } else {
      const { moves, playCount } = generator.all(width, 0, Infinity, budget);
      plays = moves.ranked();
      this.listingWork += LISTING_WORK.bestPlay + LISTING_WORK.eachPlay * playCount;
    }
    const mayPass = plays.length < width || passesToEnd === 1 || width >= MOVES_BEFORE_A_PASS;
    const exchanges = generator.exchanges(Infinity, maxExchangeSize(this.scenario.setup, bagCount));
    const weighed = exchanges.slice(0, Math.floor(width / MOVES_BEFORE_A_PASS));
    const steps = [...plays, ...(mayPass ? [generator.pass()] : []), ...weighed].map((move) => stepOf(generator, move));
    return { steps, areAll: plays.length < width && weighed.length === exchanges.length };
  }

  private weigh(knowledge: Knowledge, steps: RolloutMove[], effort: number, budget: Budget): Choice | undefined {
    const less = Math.max(Math.floor(effort / 3), effort - FULL_BREADTH);
    const wanted = knowledge.unseen.length * 2 ** Math.floor(effort / EFFORT_TO_DOUBLE.draws);
    let best: Candidate | undefined;
    let exact = true;
    for (const step of steps) {
      const candidate = new Candidate(knowledge, step, this.scenario.setup.rackSize);
      const solve = (draw: Draw): Outcome | undefined => this.outcomeOf(knowledge, step, draw, less, budget);
      const samples = Math.min(wanted, candidate.drawCount);
      while (candidate.samples < samples && !(best && candidate.cannotReach(best))) {
        if (!candidate.sample(less, solve)) return undefined;
      }
      exact &&= candidate.isProvenSoFar && samples === candidate.drawCount;
      if (candidate.samples === samples && (!best || compareCandidates(candidate, best) < 0)) best = candidate;
    }
    return best && { step: best.step, effort, exact };
  }
}
