import { wordJudgeFor } from '../lexicon/lexicon';
import { randomFromView, type BotView } from './bot';
import { BOTS, type Level } from './levels';

const ODDS = 1000;

/** A computer challenges an invalid play unless its level overlooks it. That takes a few look-ups, and so no worker. */
export function wouldChallenge(level: Level, botView: BotView): boolean {
  const { lexicon, view, seat } = botView;
  const { challengeable, lastPlay } = view;
  if (!challengeable || !lastPlay?.play || lastPlay.seat === seat) return false;
  const isWord = wordJudgeFor(lexicon, view.setup.tileSet);
  if (lastPlay.play.words.every(({ tiles }) => isWord(tiles))) return false;
  return randomFromView(botView)(ODDS) >= (BOTS[level].overlooks ?? 0) * ODDS;
}
