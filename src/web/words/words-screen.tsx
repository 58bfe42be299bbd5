import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { readMyGames } from '../home/listings';
import { useMyListing } from '../home/use-listing';
import { goTo } from '../route';
import { Form, TextField, Title } from '../ui/controls';
import { ClosedNote, gameClosingWords } from './closed-note';
import { ListChoice, useChosenList } from './list-choice';
import { WordLookUpProvider } from './look-up-provider';
import { SearchForm } from './search-form';
import { SearchResults } from './search-results';
import { WordVerdict } from './word-verdict';
import { readWordsAddress, SEARCH_FIELDS, wordsLink, type WordsAddress } from './words-address';

/** Look-up and search. `query` is the part of the address that holds them, so Back and a shared link both work. */
export function WordsScreen({ query }: { query: string }): JSX.Element {
  const asked = readWordsAddress(query);
  const [typed, setTyped] = useState(asked);
  useLayoutEffect(() => setTyped(readWordsAddress(query)), [query]);
  const lists = useChosenList();
  const lexicon = asked.lexicon || lists.lexicon;
  const closedBy = gameClosingWords(useMyListing(readMyGames).data);
  const go = (changes: Partial<WordsAddress>): void => goTo(wordsLink({ ...asked, lexicon, ...changes }));
  const choose = (id: string): void => {
    lists.choose(id);
    go({ ...typed, lexicon: id });
  };
  const search = SEARCH_FIELDS.map((name) => asked[name]);
  return (
    <div class="single stack">
      <div class="heading list-choice">
        <Title text="Words" isShown />
        <ListChoice ids={lists.ids} lexicon={lexicon} choose={choose} />
      </div>
      {closedBy ? (
        <ClosedNote game={closedBy} />
      ) : (
        <WordLookUpProvider lexicon={lexicon}>
          <section class="card stack" aria-label="Look up">
            <Form class="line" onSubmit={() => go({ word: typed.word })}>
              <TextField label="Word" isExact value={typed.word} onChange={(word) => setTyped({ ...typed, word })} />
              <button data-repeats>Look up</button>
            </Form>
            {/* In a path, dots alone would mean a folder. */}
            <div role="status">{/[^.]/.test(asked.word) && <WordVerdict lexicon={lexicon} word={asked.word} />}</div>
          </section>
          <section class="card stack" aria-label="Search">
            <SearchForm
              typed={typed}
              onChange={(changes) => setTyped({ ...typed, ...changes })}
              onSearch={() => go({ ...typed, word: asked.word, lexicon, sort: typed.sort || 'alphabet' })}
            />
            {search.some(Boolean) && (
              <SearchResults key={JSON.stringify([lexicon, search])} lexicon={lexicon} typed={asked} />
            )}
          </section>
        </WordLookUpProvider>
      )}
    </div>
  );
}
