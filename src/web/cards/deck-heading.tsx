import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CardKind } from '../../client/api';
import { cardsLink } from '../route';
import { Button, Checkbox } from '../ui/controls';
import { Confirm } from '../ui/dialog';
import type { CardProps, Drill } from './use-drill';

const DECKS = [
  ['All', undefined],
  ['Positions', 'position'],
  ['Alphagrams', 'alphagram'],
] as const;

export function DeckHeading({ kind, deck, tally }: Drill & { kind?: CardKind }): JSX.Element {
  return (
    <div class="heading deck-heading">
      <nav class="buttons" aria-label="Kind of card">
        {DECKS.map(([text, each]) => (
          <a key={text} class="button quiet" href={cardsLink(each)} aria-current={each === kind ? 'page' : undefined}>
            {text}
          </a>
        ))}
      </nav>
      <p class="note">
        {deck && <span>{deck.dueCount} due</span>}
        {tally.all > 0 && (
          <span>
            {tally.right} of {tally.all} right
          </span>
        )}
      </p>
    </div>
  );
}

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
