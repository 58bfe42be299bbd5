import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { PositionDetails } from '../../client/api';
import { spellTiles } from '../../client/wording';
import { client } from '../connection';
import { useMutation } from '../requests';
import { Button, ErrorMessage, Form, TextField } from '../ui/controls';
import { requestFor, visit, withRack, type Address } from './address';
import { filledRack } from './tile-pool';
import type { ShownPosition } from './use-position';

/** How to type a tile of several letters, if the language has any. */
export function longTileHelp({ tileValues }: Pick<PositionDetails, 'tileValues'>): string {
  const long = Object.keys(tileValues).find((tile) => tile.length > 1);
  return long === undefined ? '' : `Type the tile ${long} as [${long}].`;
}

export function RackForm({ address, shown }: { address: Address; shown: ShownPosition }): JSX.Element | null {
  const { details, names } = shown;
  const { toMove, seats, position } = details;
  const rack = toMove === null ? [] : seats[toMove].rack;
  const spelled = spellTiles(rack);
  const [typed, setTyped] = useState(spelled);
  const { error, run, setError } = useMutation();
  useLayoutEffect(() => {
    setTyped(spelled);
    setError(undefined);
  }, [spelled, position, setError]);
  if (toMove === null) return null;

  const ask = (tiles: string): Promise<PositionDetails> => client.position(requestFor(withRack(address, tiles)));
  // The server sees it first, so that a rack that cannot be never reaches the address.
  const set = async (): Promise<void> => {
    const chosen = spellTiles((await ask(typed)).seats[toMove].rack);
    setTyped(chosen);
    if (chosen !== spelled) visit(withRack(address, chosen));
  };
  const isWhole = rack.length === seats[toMove].rackCount;
  const fill = async (): Promise<void> => {
    // Further down a variation, the tiles that were kept stay.
    const kept = address.at === 0 ? withRack(address, '') : withRack(address, undefined);
    const from = isWhole ? await client.position(requestFor(kept)) : details;
    visit(withRack(address, spellTiles(filledRack(from))));
  };
  const notes = [
    longTileHelp(details),
    address.at > 0 && details.bagCount > 0 && 'Each move fills the next rack at random.',
  ];
  return (
    <Form class="card stack" onSubmit={() => run(set)}>
      <div class="line">
        <TextField label={`Rack of ${names[toMove]}`} hint="? is a blank" isExact value={typed} onChange={setTyped} />
        <button>Set</button>
        <Button repeats label={isWhole ? 'Redraw at random' : 'Fill at random'} onClick={() => run(fill)}>
          {isWhole ? 'Redraw' : 'Fill'}
        </Button>
      </div>
      <p class="note">{notes.filter(Boolean).join(' ')}</p>
      <ErrorMessage text={error} />
    </Form>
  );
}
