import type { Integer, Preset } from './common';

/**
 * What becomes of a play with a word that the lexicon lacks. `reject`: an error, and the player tries again.
 * `forfeit`: the turn is lost. `challenge`: the play stands unless challenged. `allow`: words are not checked.
 */
export type InvalidWordRule = 'reject' | 'forfeit' | 'challenge' | 'allow';

/**
 * The cost of challenging a valid play. `lose-turn`: the challenger's next turn. `five-points`, `ten-points`: a bonus to
 * the challenged seat. `lose-game`: whichever side was wrong is out of the game.
 */
export type ChallengePenalty = 'none' | 'lose-turn' | 'five-points' | 'ten-points' | 'lose-game';

/** `out`: the game ends when the bag and one rack are empty. `bag-empty`: when the last tile is drawn. */
export type EndOnRule = 'out' | 'bag-empty';

/**
 * After going out. `transfer`: each seat loses its rack's value, and the finisher gains the sum.
 * `double`: the finisher gains twice the sum.
 */
export type EndRackRule = 'transfer' | 'double';

/** `before-racks`: level scores go to the seat that led before racks were counted. */
export type TieBreak = 'before-racks' | 'none';

/** Each seat's time for the whole game. Each started minute of overtime costs 10 points when the game ends. */
export interface Clock {
  initialMs: Integer;
  /** Added after each move that is not in overtime. 0 by default. */
  incrementMs?: Integer;
  /** A seat that passes this much overtime loses. 0 by default. */
  maxOvertimeMs?: Integer;
}

export interface Rules {
  /** For placing a full rack. */
  bingoBonus: Integer;
  /** The tiles that the bag must hold for any exchange. */
  exchangeMinBag: Integer;
  invalidWord: InvalidWordRule;
  challengePenalty: ChallengePenalty;
  endOn: EndOnRule;
  endRack: EndRackRule;
  /** The passes in a row that end the game. */
  passLimit: Integer | null;
  /** The turns in a row that leave no tile on the board, which end the game. */
  scorelessLimit: Integer;
  tieBreak: TieBreak;
  clock: Clock | null;
  /** A seat that takes this long over one turn resigns, or accepts a play that went out. */
  idleLimitMs: Integer | null;
}

/** A preset, and any options that should differ from it. */
export interface RuleChoices {
  preset?: Preset;
  /** For placing a full rack. 50 in both presets. */
  bingoBonus?: Integer;
  /** The tiles that the bag must hold for any exchange. 1 at `home`, 7 in a `tournament`. */
  exchangeMinBag?: Integer;
  invalidWord?: InvalidWordRule;
  challengePenalty?: ChallengePenalty;
  endOn?: EndOnRule;
  endRack?: EndRackRule;
  /** The passes in a row that end the game. Twice the seats at `home`, null in a `tournament`. */
  passLimit?: Integer | null;
  /** The turns in a row that leave no tile on the board, which end the game. Three for each seat, and at least 6. */
  scorelessLimit?: Integer;
  tieBreak?: TieBreak;
  clock?: Clock | null;
  /** A seat that takes this long over one turn resigns, or accepts a play that went out. */
  idleLimitMs?: Integer | null;
}
