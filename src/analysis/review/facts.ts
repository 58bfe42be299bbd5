/** What a review says of a turn by whichever method it judges it. */
import type { BotContext } from '../../bots/bot';
import { Alphabet } from '../../core/alphabet';
import { MAX_SCORE } from '../../core/limits';
import { loadForEquity } from '../../engine/equity/equity';
import type { Scenario } from '../../engine/scenario';
import { isWord } from '../../lexicon/lexicon';
import { unknownWords } from '../../rules/moves/play';
import { variantOf } from '../../rules/variants';
import { spellPacked, type SpelledMove } from '../spelled-move';
import type { Choice } from './choices';
import type { TurnFacts } from './review';

const MAX_BINGOS = 20;
/** Blanks and squares make many plays of one word, so this many are looked through for different words. */
const BINGOS_SEARCHED = 5000;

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

function invalidWordsOf({ scenario: { lexicon, setup }, words }: Choice): string[] {
  return unknownWords(Alphabet.of(setup.tileSet), words, (tiles) => isWord(lexicon, tiles));
}

/** The move that was made, or null if it is a phony, which a review never recommends. */
export function recommendable(choice: Choice, made: SpelledMove): SpelledMove | null {
  return invalidWordsOf(choice).length === 0 ? made : null;
}

export function factsOf(choice: Choice, context: BotContext): TurnFacts {
  const { number, seat, position, scenario, isRackKnown, isBingo } = choice;
  const missedBingos = isRackKnown && !isBingo ? bingosOf(scenario, context) : [];
  return { number, seat, position, missedBingos, invalidWords: invalidWordsOf(choice) };
}
