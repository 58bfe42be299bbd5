import type { JSX } from 'preact';
import { Button } from '../ui/controls';
import { Dialog } from '../ui/dialog';

interface ExchangeCountProps {
  readonly most: number;
  /** Undefined if the tiles are to be named. */
  readonly onChoose: (count?: number) => void;
  readonly onClose: () => void;
}

export function ExchangeCountDialog({ most, onChoose, onClose }: ExchangeCountProps): JSX.Element {
  const choose = (count?: number): void => {
    onClose();
    onChoose(count);
  };
  return (
    <Dialog title="How many tiles were exchanged?" onClose={onClose}>
      <div class="buttons counts">
        {Array.from({ length: most }, (_, index) => (
          <Button key={index} onClick={() => choose(index + 1)}>
            {index + 1}
          </Button>
        ))}
      </div>
      <Button onClick={() => choose()}>Name the tiles instead</Button>
    </Dialog>
  );
}
