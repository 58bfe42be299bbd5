/** The buttons that other screens place to make cards. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AddedCards, CardKind, CardSearch, Game, NewCardsRequest } from '../../client/api';
import { plural } from '../../util/text';
import { client } from '../connection';
import { useMutation } from '../requests';
import { cardsLink } from '../route';
import { Button, ErrorMessage } from '../ui/controls';

interface AddCardsProps {
  readonly kind: CardKind;
  readonly request: NewCardsRequest;
  readonly text: string;
}

function outcomeText(kind: CardKind, { added, found }: AddedCards): string {
  if (found === 0) return kind === 'position' ? 'No mistake was clear enough for a card.' : 'No word was found.';
  if (added === 0) return found === 1 ? 'You have this card already.' : `You have these ${found} cards already.`;
  return `Added ${plural(added, 'card')}.${added < found ? ` You had ${found - added} already.` : ''}`;
}

function AddCards({ kind, request, text }: AddCardsProps): JSX.Element {
  const { isBusy, error, run } = useMutation();
  const [outcome, setOutcome] = useState<AddedCards>();
  const add = (): void =>
    run(async () => {
      setOutcome(undefined);
      if (client.keyring.token === undefined) await client.createPlayer();
      setOutcome(await client.addCards(request));
    });
  return (
    <div class="buttons add-cards">
      <Button isOff={isBusy} onClick={add}>
        {text}
      </Button>
      <p class="note" role="status">
        {isBusy && 'Making cards…'}
        {outcome && `${outcomeText(kind, outcome)} `}
        {outcome?.cutShort && 'The review ran out of time before the last turn. '}
        {outcome && outcome.found > 0 && <a href={cardsLink(kind)}>Drill</a>}
      </p>
      <ErrorMessage text={error} />
    </div>
  );
}

export function AddMistakeCards({ game, seat }: { game: Game; seat: number }): JSX.Element {
  const request = { game: game.id, seat };
  return <AddCards key={JSON.stringify(request)} kind="position" request={request} text="Make cards of the mistakes" />;
}

/** `search` may have a `limit`, which counts words. */
export function AddSearchCards({ lexicon, search }: { lexicon: string; search: CardSearch }): JSX.Element {
  const request = { lexicon, search };
  return <AddCards key={JSON.stringify(request)} kind="alphagram" request={request} text="Make cards" />;
}
