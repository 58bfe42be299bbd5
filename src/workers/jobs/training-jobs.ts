import type { BotContext } from '../../bots/bot';
import { sampleRackEquities } from '../../bots/self-play/leave-training';
import { sampleGains, sampleMoves } from '../../bots/self-play/model-samples';
import { gameNumbersOf, type GameKeys, type GameRange, type SelfPlaySetup } from '../../bots/self-play/play-game';
import { UNLIMITED_BUDGET } from '../../engine/budget';
import { generator, withCachedLexicon } from './thread-state';

/** Each `round` of a training has games of its own. */
type TrainingGames = SelfPlaySetup & GameRange & { readonly round: number };

function jobOf<Samples>(
  sample: (selfPlay: SelfPlaySetup, games: GameKeys, context: BotContext) => Samples,
): (games: TrainingGames) => Samples {
  return (games) => {
    const keys = gameNumbersOf(games).map((game) => [games.seed, games.round, game]);
    return sample(withCachedLexicon(games), keys, { generator, budget: UNLIMITED_BUDGET });
  };
}

export const sampleRackEquitiesJob = jobOf(sampleRackEquities);
export const sampleGainsJob = jobOf(sampleGains);
export const sampleMovesJob = jobOf(sampleMoves);
