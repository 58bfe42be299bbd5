/** A board and a rack as text, in the form that suits the board's shape. */
import { Alphabet } from '../../core/alphabet';
import type { Tile } from '../../core/tiles';
import type { Setup } from '../../rules/setup';
import type { GameView } from '../../rules/state/view';
import { variantOf } from '../../rules/variants';
import type { Variant } from '../../rules/variants/variant';
import { writeBoardText } from './board-text';
import { writeStripRack, writeStripText } from './strip-text';

interface TextRenderer {
  readonly board: (view: GameView, seatNames: readonly string[]) => string;
  readonly rack: (setup: Setup, rack: readonly Tile[]) => string;
}

const RENDERERS: Readonly<Record<Variant['boardShape'], TextRenderer>> = {
  grid: { board: writeBoardText, rack: ({ tileSet }, rack) => `${Alphabet.of(tileSet).spell(rack)}\n` },
  row: { board: writeStripText, rack: writeStripRack },
};

export function textRendererFor(setup: Setup): TextRenderer {
  return RENDERERS[variantOf(setup).boardShape];
}
