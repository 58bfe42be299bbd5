import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { CardKind, CardSearch } from '../../client/api';
import { plural } from '../../util/text';
import { client } from '../connection';
import { useMutation, useQuery } from '../requests';
import { HOME, WORDS } from '../route';
import { Button, ErrorMessage, Select } from '../ui/controls';
import { dueText } from './card-wording';
import type { Deck, Drill } from './use-drill';

const likeliest = (length: number, limit?: number): CardSearch => ({
  minLength: length,
  maxLength: length,
  sort: 'probability',
  limit,
});

const STARTERS: readonly (readonly [text: string, search: CardSearch])[] = [
  ['The two-letter words', likeliest(2)],
  ['The 500 likeliest sevens', likeliest(7, 500)],
  ['The 500 likeliest eights', likeliest(8, 500)],
];

function StarterLists({ onAdded }: { onAdded: () => void }): JSX.Element {
  const [lexicon, setLexicon] = useState('english');
  const lexicons = useQuery(useCallback(() => client.lexicons(), [])).data ?? [];
  const { isBusy, error, run, setError } = useMutation();
  const add = (search: CardSearch): void =>
    run(async () => {
      if (client.keyring.token === undefined) await client.createPlayer();
      const { added, found } = await client.addCards({ lexicon, search });
      if (added > 0) onAdded();
      else setError(found > 0 ? 'You have all those cards already.' : 'That word list has no such words.');
    });
  return (
    <section class="card stack" aria-label="Learn words">
      <h2>Learn words</h2>
      <p>
        Unscramble one of these lists, or make cards of any <a href={WORDS}>word search</a>.
      </p>
      <Select label="Word list" value={lexicon} onChange={setLexicon} choices={lexicons.map(({ id }) => [id, id])} />
      <div class="buttons">
        {STARTERS.map(([text, search]) => (
          <Button key={text} isOff={isBusy} onClick={() => add(search)}>
            {text}
          </Button>
        ))}
      </div>
      <ErrorMessage text={error} />
    </section>
  );
}

function stateText({ dueCount, later }: Deck, kind?: CardKind): string {
  if (dueCount > 0) return `You skipped ${plural(dueCount, 'card')}, and no other is due.`;
  if (!later?.dueAt) return `You have no ${kind ?? 'card'}s yet.`;
  return `Nothing is due. You have ${plural(later.count, kind ?? 'card')}, and the next is due ${dueText(later.dueAt)}.`;
}

/** When the next card is due, and how to get more. */
export function NothingDue({ kind, deck, restart }: Drill & { kind?: CardKind; deck: Deck }): JSX.Element {
  return (
    <>
      <div class="card buttons">
        <p role="status">{stateText(deck, kind)}</p>
        {deck.dueCount > 0 && <Button onClick={restart}>Go through them</Button>}
      </div>
      {kind !== 'alphagram' && (
        <section class="card stack" aria-label="Replay your mistakes">
          <h2>Replay your mistakes</h2>
          <p>
            Open the review of one of <a href={HOME}>your games</a>, and make cards there. Each clear mistake becomes a
            position to solve, and comes back until you know it.
          </p>
        </section>
      )}
      {kind !== 'position' && <StarterLists onAdded={restart} />}
    </>
  );
}
