/** The operations that end a CGP line: they name a game's word list, tiles, board and rules. */
import type { BotView } from '../../bots/bot';
import type { Catalog } from '../../catalog/catalog';
import { loadCatalog } from '../../catalog/load-catalog';
import type { ScrabbleClient } from '../../client/client';
import { persist } from '../../client/retry';
import { cgpOperations } from '../../formats/cgp/write';
import { initialState } from '../../rules/state/state';

const CGP_FIELDS = 4;

let builtIn: Catalog | undefined;

/** Only the server can name its own lists, tiles and boards. The rest of its line may be newer, or show other racks. */
export async function askForOperations(client: ScrabbleClient, id: string): Promise<string> {
  const line = await persist(() => client.exportGame(id, 'cgp'));
  return line.trim().split(' ').slice(CGP_FIELDS).join(' ');
}

/** Under fair play the server gives no line. A board or tiles that are not built in are then spelled out, not named. */
export function workOutOperations({ lexicon, view, seat }: BotView): string {
  const { setup, status, board, unseen } = view;
  const empty = initialState(setup);
  const seats = view.seats.map(({ out }, each) => ({ ...empty.seats[each], out }));
  const hidden = (unseen ?? []).flatMap((count, tile) => new Array<number>(count).fill(tile));
  // They depend on which tiles the game has, and not on where those are.
  const bag = [...hidden, ...view.seats.flatMap(({ rack }) => rack ?? [])];
  builtIn ??= loadCatalog();
  return cgpOperations(builtIn, lexicon.id, { ...empty, status, board, seats, bag, toMove: seat });
}
