import { Alphabet } from '../../core/alphabet';
import { isBoardEmpty, type Run } from '../../core/board';
import { formatCoordinates } from '../../core/coordinates';
import { cellOf } from '../../core/layout';
import { letterOf, type Tile } from '../../core/tiles';
import { Refusal } from '../../util/refusal';
import type { ForfeitReason, ScoredPlay, TurnEvent } from '../state/events';
import type { GameState } from '../state/state';
import { isStrip, shortestWord } from '../variants/strip';
import { locatePlay, type RequestedPlay } from './placement';
import { chooseTiles } from './rack-choice';
import { scorePlay } from './scoring';

export type WordJudge = (tiles: readonly Tile[]) => boolean;

/** A fault that costs the turn, rather than being refused, when `invalidWord` is `forfeit`. */
interface Fault {
  readonly reason: ForfeitReason;
  readonly detail: string;
  readonly words?: string[];
}

function positionFault({ setup, board }: GameState, { placements, words }: ScoredPlay): Fault | undefined {
  const { layout } = setup;
  if (isStrip(setup)) return undefined;
  if (isBoardEmpty(board)) {
    if (placements.some(({ square }) => square === layout.start)) return undefined;
    const start = formatCoordinates(cellOf(layout, layout.start));
    return { reason: 'misses-start', detail: `The first play must cover the start square, ${start}.` };
  }
  if (words.length > 1 || words[0].tiles.length > placements.length) return undefined;
  return { reason: 'not-connected', detail: 'The play must touch a tile that is already on the board.' };
}

/** Each word that the judge does not know, once, in upper case. */
export function unknownWords(alphabet: Alphabet, words: readonly Run[], isWord: WordJudge): string[] {
  const unknown = words.filter(({ tiles }) => !isWord(tiles));
  return [...new Set(unknown.map(({ tiles }) => alphabet.spell(tiles.map(letterOf))))];
}

function wordFault({ setup }: GameState, play: ScoredPlay, isWord: WordJudge): Fault | undefined {
  if (play.words[0].tiles.length < shortestWord(setup))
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

/** Gives the play or the forfeit that a request comes to, or refuses it with the first fault that applies. */
export function judgePlay(state: GameState, seat: number, request: RequestedPlay, isWord: WordJudge): TurnEvent {
  const { setup, board, bag } = state;
  const { rack } = state.seats[seat];
  const play = scorePlay(setup, board, chooseTiles(setup, board, rack, locatePlay(setup, board, request)));
  const fault = positionFault(state, play) ?? wordFault(state, play, isWord);
  const kept = rack.length - play.placements.length;
  const { placements, words, score, bingo } = play;
  if (!fault)
    return { type: 'play', seat, placements, words, score, bingo, drawn: bag.slice(0, setup.rackSize - kept) };
  if (setup.rules.invalidWord !== 'forfeit') throw new Refusal(fault.reason, fault.detail, { words: fault.words });
  const { square, direction, tiles } = words[0];
  return { type: 'forfeit', seat, score: 0, reason: fault.reason, attempt: { square, direction, tiles } };
}
