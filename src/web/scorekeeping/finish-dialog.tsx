import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../../client/api';
import { nameOf, spellTiles, tilesText } from '../../client/wording';
import { unseenTiles } from '../board/unseen';
import { client } from '../connection';
import type { GameProps } from '../game/use-live-game';
import { useMutation } from '../requests';
import { Button, ErrorMessage, Form, TextField } from '../ui/controls';
import { Dialog } from '../ui/dialog';

/** If only one seat still has tiles, it has all that are left. */
function knownRacks(game: Game): string[] {
  const holders = game.seats.filter(({ rackCount }) => rackCount > 0);
  const isKnown = game.bagCount === 0 && holders.length === 1;
  return game.seats.map((seat) => (isKnown && seat === holders[0] ? spellTiles(unseenTiles(game)) : ''));
}

function minutesIn(text: string): number {
  if (!/^\d{0,3}$/.test(text.trim())) throw new Error('Give overtime in whole minutes, such as 2.');
  return Number(text);
}

export function FinishDialog({ live, state: { game }, onClose }: GameProps & { onClose: () => void }): JSX.Element {
  const [racks, setRacks] = useState(() => knownRacks(game));
  const [minutes, setMinutes] = useState(() => game.seats.map(() => ''));
  const { isBusy, error, run } = useMutation();
  useLayoutEffect(() => document.querySelector<HTMLElement>('dialog input')?.focus(), []);
  const finish = async (): Promise<void> => {
    const body = { racks, minutesOver: minutes.map(minutesIn), expectedVersion: game.version };
    await live.apply(client.finish(game.id, body));
  };
  return (
    <Dialog title="End the game" onClose={onClose}>
      <Form class="stack" onSubmit={() => run(finish)}>
        <p class="note">
          Give the tiles left on each rack, with ? for a blank. Leave it empty for whoever went out.
          {game.bagCount === 0 && ` These are not on the board: ${tilesText(unseenTiles(game))}.`}
        </p>
        {game.seats.map(
          ({ out }, seat) =>
            !out && (
              <div key={seat} class="line final-rack" role="group" aria-label={nameOf(game, seat)}>
                <TextField
                  label={`Rack of ${nameOf(game, seat)}`}
                  isExact
                  value={racks[seat]}
                  onChange={(rack) => setRacks(racks.with(seat, rack))}
                />
                <TextField
                  label="Minutes over"
                  hint="0"
                  isExact
                  value={minutes[seat]}
                  onChange={(text) => setMinutes(minutes.with(seat, text))}
                />
              </div>
            ),
        )}
        <ErrorMessage text={error} />
        <div class="buttons end">
          <Button onClick={onClose}>Cancel</Button>
          <button class="primary" aria-disabled={isBusy}>
            Count the racks
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
