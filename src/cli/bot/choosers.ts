/** What decides a seat's moves at a table: a level, or an outside player. */
import type { BotView } from '../../bots/bot';
import { wouldChallenge } from '../../bots/challenges';
import { chooseAction, prepareLevel, type Level } from '../../bots/levels';
import type { ScrabbleClient } from '../../client/client';
import { persist } from '../../client/retry';
import { MoveGenerator } from '../../engine/movegen/move-generator';
import type { Lexicon } from '../../lexicon/lexicon';
import type { Action } from '../../rules/moves/actions';
import { VARIANTS } from '../../rules/variants';
import { budgetFor } from '../../workers/time-limits';
import { OutsidePlayer } from '../outside/outside-player';

/** An outside player cannot challenge, so this level, which overlooks no phony, does it instead. */
const CHALLENGER: Level = 'static';
const CGP_FIELDS = 4;

export interface Chooser {
  /** Does what is slow, and throws if it cannot play. */
  prepare(lexicon: Lexicon): void;
  wouldChallenge(botView: BotView): boolean;
  choose(botView: BotView, timeMs: number): Promise<Action>;
  close?(): Promise<void>;
}

export function levelChooser(level: Level): Chooser {
  const generator = new MoveGenerator();
  return {
    prepare: (lexicon) => prepareLevel(level, lexicon),
    wouldChallenge: (botView) => wouldChallenge(level, botView),
    choose: (botView, timeMs) =>
      Promise.resolve(chooseAction(level, botView, { generator, budget: budgetFor({ timeMs }) })),
  };
}

export async function outsideChooser(
  client: ScrabbleClient,
  id: string,
  command: string,
  maxMs: number,
): Promise<Chooser> {
  const { variant } = await client.game(id);
  if (!VARIANTS[variant].fitsCommonFormats)
    throw new Error(`An outside player reads CGP lines, which cannot hold a ${variant}.`);
  const player = new OutsidePlayer({ command, timeMs: maxMs, mayBluff: true });
  return {
    prepare(): void {
      if (player.fault) throw new Error(`The outside player cannot play. ${player.fault.message}`);
    },
    wouldChallenge: (botView) => wouldChallenge(CHALLENGER, botView),
    async choose(botView, timeMs): Promise<Action> {
      // Only the server can name its lists, tiles and boards. The rest of its line may be newer, or show other racks.
      const line = await persist(() => client.exportGame(id, 'cgp'));
      const operations = line.trim().split(' ').slice(CGP_FIELDS).join(' ');
      return (await player.choose(botView, operations, Math.floor(timeMs))).action;
    },
    close: () => player.close(),
  };
}
