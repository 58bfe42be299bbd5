import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { FoundWord, WordPage } from '../../client/api';
import { AddSearchCards } from '../cards/add-cards';
import { client } from '../connection';
import { useMutation, useQuery } from '../requests';
import { Button, ErrorMessage, Select } from '../ui/controls';
import { TappableWord } from './look-up';
import { OffensiveMark } from './offensive-mark';
import { searchFrom, type TypedSearch, type WordSearch } from './words-address';

const limit = 100;
/** The last is the most words that the API takes at once. */
const CARD_BATCHES = [100, 500, 1000];
const COUNT = new Intl.NumberFormat('en');

function oddsText(probability: number): string {
  if (probability === 0) return 'cannot be drawn';
  const notation = probability < 1e-6 ? 'compact' : 'standard';
  return `1 in ${(1 / probability).toLocaleString('en', { notation, compactDisplay: 'long', maximumSignificantDigits: 3 })}`;
}

function Found({ found, showsOdds }: { found: FoundWord; showsOdds: boolean }): JSX.Element {
  const { word, offensive, probability } = found;
  return (
    <li>
      <TappableWord word={word} />
      {offensive && <OffensiveMark />}
      {showsOdds && <small class="note">{oddsText(probability)}</small>}
    </li>
  );
}

function CardMaker({ lexicon, search, total }: { lexicon: string; search: WordSearch; total: number }): JSX.Element {
  const sizes = [...new Set(CARD_BATCHES.map((size) => Math.min(size, total)))];
  const [size, setSize] = useState(sizes[0]);
  const choices = sizes.map(
    (each) => [String(each), `${each === total ? 'All' : 'The first'} ${COUNT.format(each)}`] as const,
  );
  return (
    <div class="card-maker">
      {sizes.length > 1 && (
        <Select
          label="Words to drill"
          value={String(size)}
          choices={choices}
          onChange={(value) => setSize(Number(value))}
        />
      )}
      <AddSearchCards lexicon={lexicon} search={{ ...search, limit: size }} />
    </div>
  );
}

function Pages({ lexicon, search, first }: { lexicon: string; search: WordSearch; first: WordPage }): JSX.Element {
  const [{ items, nextCursor }, setShown] = useState(first);
  const { isBusy, error, run } = useMutation();
  const showMore = (): void =>
    run(async () => {
      const page = await client.searchWords(lexicon, { ...search, limit, cursor: nextCursor ?? undefined });
      setShown({ ...page, items: [...items, ...page.items] });
    });
  return (
    <>
      <CardMaker lexicon={lexicon} search={search} total={first.total} />
      <ul class="found-words plain" aria-label="Words found">
        {items.map((found) => (
          <Found key={found.word} found={found} showsOdds={search.sort === 'probability'} />
        ))}
      </ul>
      {first.nextCursor !== null && (
        <Button isOff={isBusy || nextCursor === null} onClick={showMore}>
          {nextCursor === null ? 'That is all of them' : 'Show more'}
        </Button>
      )}
      <ErrorMessage text={error} />
    </>
  );
}

/** It searches once, so each search needs its own `key`. */
export function SearchResults({ lexicon, typed }: { lexicon: string; typed: TypedSearch }): JSX.Element {
  const [asked] = useState(typed);
  const { data, error } = useQuery(
    useCallback(async () => {
      const search = await searchFrom(lexicon, asked);
      return { search, first: await client.searchWords(lexicon, { ...search, limit }) };
    }, [lexicon, asked]),
  );
  const total = data?.first.total;
  return (
    <>
      <p role="status">
        {total === undefined && error === undefined && 'Searching…'}
        {total === 0 && 'No word fits.'}
        {!!total && `${COUNT.format(total)} ${total === 1 ? 'word' : 'words'}. Choose one for its meaning.`}
      </p>
      <ErrorMessage text={error} />
      {data && data.first.total > 0 && <Pages lexicon={lexicon} {...data} />}
    </>
  );
}
