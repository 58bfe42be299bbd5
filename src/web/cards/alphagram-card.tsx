import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { plural } from '../../util/text';
import { Button, classes, Form, TextField } from '../ui/controls';
import { AlphagramWords } from './alphagram-words';
import { CardButtons } from './card-buttons';
import { dueText, usesTiles } from './card-wording';
import type { CardProps } from './use-drill';

interface Entry {
  /** The card that this was typed for. */
  readonly key: string;
  readonly text: string;
  readonly words: readonly string[];
  /** A word of `text` that looks like a slip. Entering the same again takes it all the same. */
  readonly doubted?: string;
}

const GIVE_UP = '?';
const FEWEST_SLOTS = 7;

/** One field serves every card and its verdict, so the hands never leave the keys. */
export function AlphagramCard(props: CardProps): JSX.Element {
  const { card, result, isBusy, error, setError, answer, next } = props;
  const { tiles = [], wordCount = 1 } = card;
  const blank: Entry = { key: `${card.id} ${card.answerCount}`, text: '', words: [] };
  const [typed, setTyped] = useState(blank);
  const entry = typed.key === blank.key ? typed : blank;
  const { text, words, doubted } = entry;
  const section = useRef<HTMLElement>(null);
  const focusField = (): void => section.current?.querySelector<HTMLElement>('.field input')?.focus();
  useLayoutEffect(focusField, [blank.key, result]);

  const enter = (): void => {
    focusField();
    if (result) next();
    if (result || isBusy) return;
    if (text.trim() === GIVE_UP) {
      answer({ giveUp: true });
      return;
    }
    const fresh = text.toUpperCase().match(/[^\s,]+/g) ?? [];
    const slip = doubted === undefined ? fresh.find((word) => !usesTiles(word, tiles)) : undefined;
    const all = [...new Set([...words, ...fresh])];
    setTyped(slip === undefined ? { ...blank, words: all } : { ...entry, doubted: slip });
    const isFinished = all.length >= wordCount || (fresh.length === 0 && all.length > 0);
    if (slip === undefined && isFinished) answer({ words: all });
  };
  const takeBack = (event: KeyboardEvent): void => {
    if (event.key !== 'Backspace' || event.repeat || text !== '' || result || words.length === 0) return;
    event.preventDefault();
    setTyped({ ...blank, text: words[words.length - 1], words: words.slice(0, -1) });
  };
  const type = (value: string): void => {
    setError(undefined);
    setTyped({ ...blank, words, text: result ? '' : value });
  };

  const complaint = error ?? (doubted && `${doubted} is not made of these tiles. Enter again keeps it.`);
  const progress =
    words.length === 0
      ? `Find ${wordCount === 1 ? 'the word' : `all ${plural(wordCount, 'word')}`}.`
      : `${words.length} of ${wordCount}: ${words.join(', ')}`;
  const verdict = result && `${result.correct ? 'Right' : 'Not this time'}. It comes back ${dueText(result.dueAt)}.`;
  const look = { verdict: true, scored: result?.correct, problem: complaint ?? result?.correct === false };
  return (
    <section ref={section} class="card stack alphagram" aria-label="Alphagram" onKeyDown={takeBack}>
      <div aria-live="polite">
        <div
          class="rack"
          role="img"
          aria-label={`Tiles: ${tiles.join(', ')}`}
          style={{ '--slots': Math.max(tiles.length, FEWEST_SLOTS) }}
        >
          {tiles.map((tile, slot) => (
            <span key={slot} class="slot">
              <span class={classes({ tile: true, long: tile.length > 1 })}>
                <b>{tile}</b>
              </span>
            </span>
          ))}
        </div>
      </div>
      <p class={classes(look)} role="status">
        {complaint ?? verdict ?? progress}
      </p>
      <Form class="line" onSubmit={enter}>
        <TextField
          label={`Word from the ${card.lexicon} list`}
          hint={result ? 'Enter for the next card' : `Enter after each, or ${GIVE_UP} to give up`}
          value={result ? '' : text}
          onChange={type}
          isExact
        />
        <button class="primary" aria-disabled={isBusy} onMouseDown={(event) => event.preventDefault()}>
          {result ? 'Next' : text === '' && words.length > 0 ? 'Check' : 'Enter'}
        </button>
      </Form>
      {result && <AlphagramWords lexicon={card.lexicon} result={result} />}
      <div class="buttons end">
        {!result && (
          <Button kind="quiet" isOff={isBusy} onClick={() => answer({ giveUp: true })}>
            Give up
          </Button>
        )}
        <CardButtons {...props} />
      </div>
    </section>
  );
}
