import type { JSX } from 'preact';
import type { CardKind } from '../../client/api';
import { cardsLink } from '../route';
import type { Drill } from './use-drill';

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
