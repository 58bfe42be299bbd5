import { crossing, touchesTile } from '../../core/board';
import { isPlayedBlank } from '../../core/tiles';
import { setLeaveValues } from '../../engine/equity/equity';
import type { Move } from '../../engine/movegen/move-generator';
import type { Scenario } from '../../engine/scenario';
import { oncePerLexicon } from '../../lexicon/lexicon';
import { buildVocabulary, type VocabularySize } from '../../lexicon/vocabulary';
import type { Play } from '../../rules/moves/scoring';
import { randomFromView, scenarioOf, exchangeOrPass, type Bot } from '../bot';

/** How a person plays who has not studied the game. */
export interface CasualStyle {
  readonly vocabulary: VocabularySize;
  /** The chance of seeing the plainest of plays. Each of the next three multiplies it, as often as it applies. */
  readonly chanceOfSeeing: number;
  readonly forATileOverFour: number;
  readonly forACrossWord: number;
  readonly forABlank: number;
  /** The share of a leave's value that it has a feel for. */
  readonly leaveWeight: number;
  readonly overlooks: number;
}

const PLAYS_CONSIDERED = 300;
const EASY_TILE_COUNT = 4;
const ODDS = 1_000_000;

function chanceOfSeeingPlay(style: CasualStyle, { setup, board }: Scenario, { placements, direction }: Play): number {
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
export function casualPlayer(style: CasualStyle): Bot {
  const vocabularyOf = oncePerLexicon((lexicon) => buildVocabulary(lexicon, style.vocabulary));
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
      const seen = plays.find((packed) => {
        const move = generator.unpack(packed);
        return move.type === 'play' && random(ODDS) < ODDS * chanceOfSeeingPlay(style, scenario, move);
      });
      // Someone who sees nothing at first goes on looking, and finds something.
      const found = seen ?? plays.at(random(plays.length));
      return found ? generator.unpack(found) : exchangeOrPass(scenario);
    },
  };
}
