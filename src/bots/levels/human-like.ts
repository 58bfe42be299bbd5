import { crossing, touchesTile } from '../../core/board';
import { isPlayedBlank } from '../../core/tiles';
import { setLeaveValues } from '../../engine/equity/equity';
import type { Move } from '../../engine/movegen/move-generator';
import type { Scenario } from '../../engine/scenario';
import { VOCABULARIES, type VocabularySize } from '../../lexicon/vocabulary';
import { maxExchangeSize } from '../../rules/moves/actions';
import type { Play } from '../../rules/moves/scoring';
import { randomFromView, scenarioOf, exchangeOrPass, type Bot } from '../bot';
import { formIn } from './form';

/** What a person knows, and how much they notice. */
export interface HumanStyle {
  readonly vocabulary: VocabularySize;
  /** The chance of seeing the plainest of plays. Each of the next three multiplies it, as often as it applies. */
  readonly chanceOfSeeing: number;
  readonly forATileOverFour: number;
  readonly forACrossWord: number;
  readonly forABlank: number;
  /** A play's chance is raised to this power on a bad day, and to its inverse on a good one. Without it, all days are alike. */
  readonly unevenness?: number;
  /** The share of a leave's value that it has a feel for. */
  readonly leaveWeight: number;
  /** It swaps tiles when that seems better than the play that it has seen, and not only when it is stuck. */
  readonly swapsBadRacks?: boolean;
  readonly overlooks: number;
}

const PLAYS_CONSIDERED = 300;
const EASY_TILE_COUNT = 4;
const ODDS = 1_000_000;

function chanceOfSeeingPlay(style: HumanStyle, { setup, board }: Scenario, { placements, direction }: Play): number {
  const crossWords = placements.filter(({ square }) => touchesTile(setup.layout, board, square, crossing(direction)));
  const blanks = placements.filter(({ tile }) => isPlayedBlank(tile));
  return (
    style.chanceOfSeeing *
    style.forATileOverFour ** Math.max(placements.length - EASY_TILE_COUNT, 0) *
    style.forACrossWord ** crossWords.length *
    style.forABlank ** blanks.length
  );
}

/** Searches only the words that it knows, cross words included, and makes the best play that it happens to see. */
export function humanLikePlayer(style: HumanStyle): Bot {
  const vocabularyOf = VOCABULARIES[style.vocabulary];
  return {
    overlooks: style.overlooks,
    listsPlays: true,
    vocabularyOf,
    choose(botView, { generator, budget }): Move {
      const scenario = scenarioOf(botView);
      const { lexicon, setup, bagCount } = scenario;
      const { rack } = generator.load({ ...scenario, lexicon: vocabularyOf(lexicon) });
      setLeaveValues(lexicon, setup, rack, bagCount, 0);
      for (let used = 0; used <= rack.whole; used++) rack.worth[used] *= style.leaveWeight;
      const plays = generator.playsInTime(PLAYS_CONSIDERED, budget);
      const random = randomFromView(botView);
      const difficulty = (style.unevenness ?? 1) ** -formIn(scenario);
      const seen = plays.find((packed) => {
        const move = generator.unpack(packed);
        return move.type === 'play' && random(ODDS) < ODDS * chanceOfSeeingPlay(style, scenario, move) ** difficulty;
      });
      // Someone who sees nothing at first goes on looking, and finds something.
      const found = seen ?? plays.at(random(plays.length));
      if (!found) return exchangeOrPass(scenario);
      const swap = style.swapsBadRacks ? generator.exchanges(1, maxExchangeSize(setup, bagCount)).at(0) : undefined;
      return generator.unpack(swap && swap.value > found.value ? swap : found);
    },
  };
}
