import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Checkbox } from '../ui/controls';
import { Confirm } from '../ui/dialog';
import type { CardProps } from './use-drill';

/** The ways to leave a card other than by answering it. */
export function CardButtons({ card, result, isBusy, next, remove }: CardProps): JSX.Element {
  const [asked, setAsked] = useState<'this' | 'all'>();
  return (
    <>
      {!result && (
        <Button kind="quiet" repeats isOff={isBusy} onClick={next}>
          Skip
        </Button>
      )}
      <Button kind="quiet" isOff={isBusy} onClick={() => setAsked('this')}>
        Remove
      </Button>
      {asked && (
        <Confirm
          title="Remove the card?"
          verb={asked === 'all' ? 'Remove all' : 'Remove'}
          field={
            <Checkbox
              label={`And all my other ${card.kind}s`}
              value={asked === 'all'}
              onChange={(isAll) => setAsked(isAll ? 'all' : 'this')}
            />
          }
          onConfirm={() => remove(asked)}
          onClose={() => setAsked(undefined)}
        >
          A card that you add again begins anew.
        </Confirm>
      )}
    </>
  );
}
