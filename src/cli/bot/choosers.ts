/** What decides a seat's moves at a table: a level, or an outside player. */
import type { BotView } from '../../bots/bot';
import { wouldChallenge } from '../../bots/challenges';
import { chooseAction, prepareLevel, type Level } from '../../bots/levels';
import type { Game } from '../../client/api';
import type { ScrabbleClient } from '../../client/client';
import { MoveGenerator } from '../../engine/movegen/move-generator';
import type { Lexicon } from '../../lexicon/lexicon';
import type { Action } from '../../rules/moves/actions';
import { VARIANTS } from '../../rules/variants';
import type { Workers } from '../../workers/pool/pool';
import { budgetFor } from '../../workers/time-limits';
import { OutsidePlayer } from '../outside/outside-player';
import { askForOperations, workOutOperations } from './operations';

/** An outside player cannot challenge, so this level, which overlooks no phony, does it instead. */
const CHALLENGER: Level = 'static';

/** No number of tries would let this chooser play that game. */
export class Unplayable extends Error {}

export interface Chooser {
  /** Does what is slow, and throws if it cannot play. */
  prepare?(lexicon: Lexicon): void;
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

/** A level that searches on the pool's threads, and so keeps no other game waiting. */
export function pooledChooser(level: Level, workers: Workers, gameId: string): Chooser {
  return {
    wouldChallenge: (botView) => wouldChallenge(level, botView),
    async choose(botView, timeMs): Promise<Action> {
      const options = { sender: [gameId], time: { maxMs: timeMs, dueInMs: timeMs } };
      return (await workers.run('move', 'chooseAction', { ...botView, level }, options)).action;
    },
  };
}

export function outsideChooser(client: ScrabbleClient, game: Game, command: string, maxMs: number): Chooser {
  const { id, variant, fairPlay } = game;
  if (!VARIANTS[variant].fitsCommonFormats)
    throw new Unplayable(`An outside player reads CGP lines, which cannot hold a ${variant}.`);
  const player = new OutsidePlayer({ command, timeMs: maxMs, mayBluff: true });
  return {
    prepare(): void {
      if (player.fault) throw new Error(`The outside player cannot play. ${player.fault.message}`);
    },
    wouldChallenge: (botView) => wouldChallenge(CHALLENGER, botView),
    async choose(botView, timeMs): Promise<Action> {
      const operations = fairPlay ? workOutOperations(botView) : await askForOperations(client, id);
      return (await player.choose(botView, operations, Math.floor(timeMs))).action;
    },
    close: () => player.close(),
  };
}
