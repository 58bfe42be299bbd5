import type { JSX } from 'preact';
import type { Game } from '../../client/api';
import { lettersOf } from '../../client/tiles';
import { KeyTable } from '../ui/key-table';

const LINES = [
  ['8D CRANE', 'Across from D8. D8 CRANE goes down. Spell the tiles on the board, or give a dot for each'],
  ['CRaNE or cr?ane', 'The A is a blank. With a rack, a word in lower case finds its blanks itself'],
  ['ACENRTW 8D CRANE', 'The rack may go before any move. A review judges only the moves that have one'],
  ['8D CRANE 22', 'The score that the players wrote down, if they miscounted'],
  ['-UW or -2', 'An exchange of those tiles, or of that many'],
  ['pass', 'A pass'],
  ['challenge', 'The word list rules. Add off or stands to give the ruling at the board'],
  ['undo', 'Takes back the last entry'],
  ['end', 'Counts the racks that are left'],
];

export function EntryHelp({ game }: { game: Game }): JSX.Element {
  const long = lettersOf(game).find((letter) => letter.length > 1);
  return (
    <div class="stack">
      <p>
        Tap the tiles of the rack if you know it, then the square where the word starts, and then the word. Tap the
        square again to turn it. Or type:
      </p>
      <KeyTable rows={LINES} />
      <p>The number on a key is how many of that tile are not on the board.</p>
      {long && <p>In a rack or an exchange, a tile of several letters goes in brackets: [{long}].</p>}
    </div>
  );
}
