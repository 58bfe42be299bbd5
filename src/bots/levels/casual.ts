import { crossing, touchesTile } from '../../core/board';
import { isPlayedBlank } from '../../core/tiles';
import { NO_HURRY } from '../../engine/budget';
import { appraise } from '../../engine/equity/equity';
import type { Move } from '../../engine/movegen/move-generator';
import type { Scenario } from '../../engine/scenario';
import { oncePerLexicon } from '../../lexicon/lexicon';
import { buildVocabulary, type Breadth } from '../../lexicon/vocabulary';
import type { Play } from '../../rules/moves/scoring';
import { luckOf, scenarioOf, withoutPlay, type Bot } from '../bot';

/** How a person plays who has not studied the game. */
export interface Habits {
  readonly vocabulary: Breadth;
  /** The chance of seeing the plainest of plays. Each of the next three multiplies it, as often as it applies. */
  readonly sight: number;
  readonly forATileOverFour: number;
  readonly forACrossWord: number;
  readonly forABlank: number;
  /** The share of a leave's value that it has a feel for. */
  readonly thrift: number;
  readonly overlooks: number;
}

const PLAYS_CONSIDERED = 300;
const EASY_TILE_COUNT = 4;
const ODDS = 1_000_000;

function chanceOfSeeing(habits: Habits, { setup, board }: Scenario, { placements, direction }: Play): number {
  const crossWords = placements.filter(({ square }) => touchesTile(setup.layout, board, square, crossing(direction)));
  const blanks = placements.filter(({ tile }) => isPlayedBlank(tile));
  return (
    habits.sight *
    habits.forATileOverFour ** Math.max(placements.length - EASY_TILE_COUNT, 0) *
    habits.forACrossWord ** crossWords.length *
    habits.forABlank ** blanks.length
  );
}

/** Searches only the words that it knows, cross words included, and makes the best play that it happens to see. */
export function casualPlayer(habits: Habits): Bot {
  const vocabularyOf = oncePerLexicon((lexicon) => buildVocabulary(lexicon, habits.vocabulary));
  return {
    overlooks: habits.overlooks,
    choose(situation, { generator }): Move {
      const scenario = scenarioOf(situation);
      const { lexicon, setup, bagCount } = scenario;
      const { rack } = generator.load({ ...scenario, lexicon: vocabularyOf(lexicon) });
      appraise(lexicon, setup, rack, bagCount, 0);
      for (let used = 0; used <= rack.whole; used++) rack.worth[used] *= habits.thrift;
      const plays = generator.playsInTime(PLAYS_CONSIDERED, NO_HURRY);
      const random = luckOf(situation);
      const seen = plays.find((packed) => {
        const move = generator.unpack(packed);
        return move.type === 'play' && random(ODDS) < ODDS * chanceOfSeeing(habits, scenario, move);
      });
      // Someone who sees nothing at first goes on looking, and finds something.
      const found = seen ?? plays.at(random(plays.length));
      return found ? generator.unpack(found) : withoutPlay(scenario);
    },
  };
}
