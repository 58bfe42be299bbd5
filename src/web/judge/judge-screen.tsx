import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { plural } from '../../util/text';
import { client } from '../connection';
import { readMyGames } from '../home/listings';
import { useMyListing } from '../home/use-listing';
import { useMutation } from '../requests';
import { judgeLink, tournamentLink } from '../route';
import { Button, ErrorMessage, Form, TextField, Title } from '../ui/controls';
import { ClosedNote, gameClosingWords } from '../words/closed-note';
import { ListChoice, useChosenList } from '../words/list-choice';

interface Ruling {
  /** What the field held. A ruling is shown only beside the words that it is about. */
  readonly typed: string;
  readonly words: readonly string[];
  readonly acceptable: boolean;
}

function Judge({ lexicon }: { lexicon: string }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [answer, setAnswer] = useState<Ruling>();
  const { isBusy, error, run, setError } = useMutation();
  const card = useRef<HTMLDivElement>(null);
  const ruling = answer?.typed === typed ? answer : undefined;
  const judge = async (): Promise<void> => {
    // A phone turns two spaces into a full stop, which must not cost anyone a challenge.
    const words = typed.split(/\.*(?:[\s,;]|$)/).filter(Boolean);
    if (words.length === 0) throw new Error('Type the words of the play first.');
    setAnswer({ typed, words, ...(await client.judgeWords(lexicon, words)) });
  };
  const type = (text: string): void => {
    setTyped(text);
    setAnswer(undefined);
    setError(undefined);
  };
  const clear = (): void => {
    type('');
    card.current?.querySelector('input')?.focus();
  };
  // That puts a phone's keyboard away, and makes Enter clear the screen for the next pair.
  useLayoutEffect(() => card.current?.querySelector<HTMLElement>('.ruling + button')?.focus(), [ruling]);
  return (
    <div ref={card} class="card stack judge">
      <Form class="stack" onSubmit={() => run(judge)}>
        <TextField label="All the words of the play, with spaces between" isExact value={typed} onChange={type} />
        {!ruling && (
          <button class="primary" aria-disabled={isBusy}>
            Judge the play
          </button>
        )}
      </Form>
      <ErrorMessage text={error} />
      <div class="ruling" role="status">
        {ruling && (
          <div class={ruling.acceptable ? 'acceptable' : 'unacceptable'}>
            <span aria-hidden="true">{ruling.acceptable ? '✓' : '✕'}</span>
            <strong>{ruling.acceptable ? 'Acceptable' : 'Not acceptable'}</strong>
            <p>
              {plural(ruling.words.length, 'word')} in {lexicon}: <bdi>{ruling.words.join(', ').toUpperCase()}</bdi>
            </p>
          </div>
        )}
      </div>
      {ruling && <Button onClick={clear}>Next play</Button>}
    </div>
  );
}

/** Settles a challenge over the board, without giving away which word is wrong. */
export function JudgeScreen({ query }: { query: string }): JSX.Element {
  const lists = useChosenList();
  const asked = new URLSearchParams(query);
  const lexicon = asked.get('lexicon') || lists.lexicon;
  const tournamentId = asked.get('tournament');
  const closedBy = gameClosingWords(useMyListing(readMyGames).data);
  const choose = (id: string): void => {
    lists.choose(id);
    location.replace(judgeLink(id, tournamentId));
  };
  return (
    <div class="single stack">
      <div class="heading list-choice">
        <Title text="Word judge" isShown />
        <ListChoice ids={lists.ids} lexicon={lexicon} choose={choose} />
      </div>
      {closedBy ? <ClosedNote game={closedBy} tool="The word judge" /> : <Judge key={lexicon} lexicon={lexicon} />}
      {tournamentId && (
        <a class="button quiet" href={tournamentLink(encodeURIComponent(tournamentId))}>
          Back to the tournament
        </a>
      )}
    </div>
  );
}
