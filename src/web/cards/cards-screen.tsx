import type { JSX } from 'preact';
import type { CardKind } from '../../client/api';
import { ErrorMessage, Title } from '../ui/controls';
import { AlphagramCard } from './alphagram-card';
import { DeckHeading } from './deck-heading';
import { NothingDue } from './nothing-due';
import { PositionCard } from './position-card';
import { useDrill } from './use-drill';

/** The drill: one due card at a time, of one kind or of both. */
export function CardsScreen({ kind }: { kind?: CardKind }): JSX.Element {
  const drill = useDrill(kind);
  const { card, deck, error } = drill;
  const heading = <DeckHeading kind={kind} {...drill} />;
  return (
    <>
      <Title text="Cards" />
      {card?.view ? (
        <PositionCard
          key={`${card.id} ${card.answerCount}`}
          {...drill}
          card={card}
          view={card.view}
          heading={heading}
        />
      ) : (
        <div class="single stack">
          {heading}
          {card && <AlphagramCard {...drill} card={card} />}
          {!card && <ErrorMessage text={error} />}
          {!card && deck && <NothingDue kind={kind} {...drill} deck={deck} />}
        </div>
      )}
    </>
  );
}
