import { drawToFront, seededRandom } from '../../core/random';
import type { Tile } from '../../core/tiles';
import { bestByEquity } from '../../engine/equity/equity';
import { LeaveFit, type RackSamples } from '../../engine/equity/leave-fit';
import { unseenTiles } from '../../engine/scenario';
import type { LeaveTable, TrainingSetup } from '../../lexicon/leave-table';
import { scenarioOf, type BotContext, type BotView } from '../bot';
import { chooseAction } from '../levels';
import { playGame, type GameKeys, type SelfPlaySetup } from './play-game';

export interface TrainingRound {
  /** From 1. */
  readonly number: number;
  readonly games: number;
  /** Its lexicon has the leave values of the round before. */
  readonly selfPlay: SelfPlaySetup;
  readonly addSamples: (samples: RackSamples) => void;
}

const RACKS_FOR_A_POSITION = 12;
/** Early rounds only need to be roughly right, so each has this share of the games of the next. */
const SHARE_OF_NEXT_ROUND = 1 / 3;

/** Plays one `static` game for each of the keys, and tries racks drawn at random on each board along the way. */
export function sampleRackEquities(selfPlay: SelfPlaySetup, games: GameKeys, context: BotContext): RackSamples {
  const { rackSize } = selfPlay.setup;
  const racks: Tile[] = [];
  const equities: number[] = [];
  for (const keys of games) {
    const random = seededRandom(...keys, 0);
    const tryRacks = (botView: BotView): void => {
      const scenario = scenarioOf(botView);
      const pool = [...scenario.rack, ...unseenTiles(scenario)];
      for (let count = 0; count < RACKS_FOR_A_POSITION; count++) {
        drawToFront(pool, rackSize, random);
        const rack = pool.slice(0, rackSize).sort((a, b) => a - b);
        racks.push(...rack);
        equities.push(bestByEquity(context.generator, { ...scenario, rack })?.value ?? 0);
      }
    };
    playGame(selfPlay, keys, (botView) => {
      // A leave is never played on an empty board, and its value does not count once the bag is empty.
      if (botView.view.lastPlay && botView.view.bagCount > 0) tryRacks(botView);
      return chooseAction('static', botView, context);
    });
  }
  return { racks: Uint8Array.from(racks), equities: Float64Array.from(equities) };
}

export function trainingSetupOf({ lexicon, setup: { tileSet, rules, rackSize } }: SelfPlaySetup): TrainingSetup {
  return { letters: lexicon.letters, letterValues: tileSet.values, bingoBonus: rules.bingoBonus, rackSize };
}

/** `games` is for the last round. The first plays by the estimate, so the result owes nothing to any earlier table. */
export async function trainLeaves(
  selfPlay: SelfPlaySetup,
  { rounds, games }: { rounds: number; games: number },
  playRound: (round: TrainingRound) => Promise<void>,
): Promise<LeaveTable | undefined> {
  const { lexicon } = selfPlay;
  let leaves: LeaveTable | undefined;
  for (let number = 1; number <= rounds; number++) {
    const fit = new LeaveFit(trainingSetupOf(selfPlay));
    await playRound({
      number,
      games: Math.ceil(games * SHARE_OF_NEXT_ROUND ** Math.min(rounds - number, 2)),
      selfPlay: { ...selfPlay, lexicon: { ...lexicon, leaves } },
      addSamples: (samples) => fit.add(samples),
    });
    leaves = fit.toTable();
  }
  return leaves;
}
