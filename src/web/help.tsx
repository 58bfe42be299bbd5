import type { JSX } from 'preact';
import { Dialog } from './ui/dialog';
import { KeyTable } from './ui/key-table';

const PREMIUMS = [
  ['letter-2', '2L', 'doubles the tile'],
  ['letter-3', '3L', 'triples the tile'],
  ['word-2', '2W', 'doubles the word'],
  ['word-3', '3W', 'triples the word'],
];

const KEYS = [
  ['Arrow keys', 'Move about the board, or along the rack'],
  ['Space', 'On the board: set the arrow, turn it, or clear it. On the rack: pick a tile'],
  ['Letters', 'Place tiles from the arrow on. A blank stands in for a letter that you lack'],
  ['?', 'Place a blank, and choose its letter'],
  ['Backspace', 'Take back the last tile'],
  ['Delete', 'Take back the tile on this square'],
  ['Escape', 'Take back all the tiles, and clear the arrow'],
  ['Enter', 'On the board: play, or show what the words on a square mean'],
  ['Shift + ← or →', 'Move a tile along the rack'],
];

export function Help({ onClose }: { onClose: () => void }): JSX.Element {
  return (
    <Dialog title="How to play" onClose={onClose} isWide>
      <h3>The game</h3>
      <ul>
        <li>
          Put tiles in one row or column to make a word. The first play covers the star, and each later one touches a
          tile on the board.
        </li>
        <li>Every word that you form, across and down, must be in the word list, and every one scores.</li>
        <li>A blank can be any letter, and scores nothing. On the board its letter is red, in a ring.</li>
        <li>Playing your whole rack at once is a bingo, worth 50 more in a standard game.</li>
        <li>Instead of playing, you may exchange tiles or pass.</li>
        <li>
          The game ends when the bag and one rack are empty, or after several turns with no play. Tiles that are left
          count against their holder. The top score wins.
        </li>
      </ul>
      <p>A coloured square counts only for the play that covers it:</p>
      <ul class="legend plain">
        {PREMIUMS.map(([colour, label, meaning]) => (
          <li key={label}>
            <b class={colour}>{label}</b> {meaning}
          </li>
        ))}
      </ul>
      <h3>Challenges, clocks and the strip</h3>
      <ul>
        <li>
          Home rules refuse an invalid word, and you try again. Under tournament rules it stands unless someone
          challenges it before the next move, and a computer waits a few seconds for that. The side that was wrong loses
          a turn. Under FISE rules, a failed challenge is free. Such a game has no Words tab.
        </li>
        <li>Each started minute past your clock costs 10 points, and too much overtime loses the game.</li>
        <li>
          Where there is a time for each move, a player who takes longer is out, and the others play on. All time runs
          on while the page is closed.
        </li>
        <li>On a strip, a word goes on any empty squares. Each tile scores its value times its square's multiplier.</li>
      </ul>
      <h3>Placing tiles</h3>
      <ul>
        <li>Drag a tile to a square. Or tap the tile, and then the square.</li>
        <li>Or pick a square first, pick it again to turn its arrow down, and then type or tap the tiles.</li>
        <li>Tap a tile that you have placed to take it back. Drag tiles along the rack to reorder them.</li>
        <li>Press a grey button to learn why it is grey.</li>
        <li>You may arrange tiles while you wait. Nothing counts until you press Play.</li>
      </ul>
      <h3>Tournaments</h3>
      <ul>
        <li>The director runs a tournament. Each round pairs you with an opponent, and its link leads to your game.</li>
        <li>Wins decide your rank, and then spread: all your points, less all your opponents' points.</li>
        <li>A bye is a round with no opponent, and counts as a win by 50.</li>
        <li>To forfeit is to lose without finishing the game, by 50 or more. You still play the next round.</li>
      </ul>
      <h3>Studying</h3>
      <ul>
        <li>Tap a word on the board or in the history for its meaning, unless the game has no Words tab.</li>
        <li>Review a game to find its mistakes, analyse any turn, and make cards to drill.</li>
        <li>The home screen leads to your cards, the analysis board, word search and scorekeeping for a real board.</li>
      </ul>
      <h3>Keyboard</h3>
      <KeyTable rows={KEYS} />
      <p class="note">
        The server saves every move. A guest's seats are held by this browser. With an account, they follow you to any
        device.
      </p>
    </Dialog>
  );
}
