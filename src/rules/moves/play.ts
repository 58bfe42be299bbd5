import { Alphabet } from '../../core/alphabet';
import type { Run } from '../../core/board';
import { letterOf, type Tile } from '../../core/tiles';
import { Refusal } from '../../util/refusal';
import type { ForfeitReason, ScoredPlay, TurnEvent } from '../state/events';
import type { GameState } from '../state/state';
import { variantOf } from '../variants';
import { locatePlay, type RequestedPlay } from './placement';
import { chooseTiles } from './rack-choice';
import { scorePlay } from './scoring';

export type WordJudge = (tiles: readonly Tile[]) => boolean;

/** An error that costs the turn, rather than being refused, when `invalidWord` is `forfeit`. */
export interface PlayError {
  readonly reason: ForfeitReason;
  readonly detail: string;
  readonly words?: string[];
}

/** Each word that the judge does not know, once, in upper case. */
export function unknownWords(alphabet: Alphabet, words: readonly Run[], isWord: WordJudge): string[] {
  const unknown = words.filter(({ tiles }) => !isWord(tiles));
  return [...new Set(unknown.map(({ tiles }) => alphabet.spell(tiles.map(letterOf))))];
}

function wordError({ setup }: GameState, play: ScoredPlay, isWord: WordJudge): PlayError | undefined {
  if (play.words[0].tiles.length < variantOf(setup).minWordLength(setup.rules))
    throw new Refusal('word-too-short', 'A word needs at least two tiles.');
  if (setup.rules.invalidWord === 'allow' || setup.rules.invalidWord === 'challenge') return undefined;
  const alphabet = Alphabet.of(setup.tileSet);
  const words = unknownWords(alphabet, play.words, isWord);
  if (words.length === 0) return undefined;
  const letters = play.words.map(({ tiles }) => tiles.map(letterOf));
  const split = letters.find((word) => !isWord(word) && alphabet.spellWord(word) !== alphabet.spell(word));
  const advice = split
    ? ` Two tiles cannot stand for one of two letters, as they would in ${alphabet.spellWord(split)}.`
    : '';
  const detail = `${words.join(', ')} ${words.length === 1 ? 'is' : 'are'} not in the word list.${advice}`;
  return { reason: 'invalid-words', detail, words };
}

/** Gives the play or the forfeit that a request comes to, or refuses it with the first error that applies. */
export function judgePlay(state: GameState, seat: number, request: RequestedPlay, isWord: WordJudge): TurnEvent {
  const { setup, board, bag } = state;
  const { rack } = state.seats[seat];
  const play = scorePlay(setup, board, chooseTiles(setup, board, rack, locatePlay(setup, board, request)));
  const error = variantOf(setup).connectionError(setup.layout, board, play) ?? wordError(state, play, isWord);
  const kept = rack.length - play.placements.length;
  const { placements, words, score, bingo } = play;
  if (!error)
    return { type: 'play', seat, placements, words, score, bingo, drawn: bag.slice(0, setup.rackSize - kept) };
  if (setup.rules.invalidWord !== 'forfeit') throw new Refusal(error.reason, error.detail, { words: error.words });
  const { square, direction, tiles } = words[0];
  return { type: 'forfeit', seat, score: 0, reason: error.reason, attempt: { square, direction, tiles } };
}
