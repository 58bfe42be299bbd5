import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useStoredState } from '../../storage';
import { Button, classes, ErrorMessage, Form } from '../../ui/controls';
import { outcomeNote } from '../meetings';
import { keyOf } from './progress';
import { Name, TableNumber, type RowProps } from './row-parts';
import { doubtAbout, scoresText } from './scores';
import { useScoreEntry } from './use-score-entry';

/** A game on a real board. Enter leads from the first score to the second, and then saves both and calls `onDone`. */
export function BoardRow({ names, onRule, onDone, ...place }: RowProps & { onDone: () => void }): JSX.Element {
  const { pairing } = place;
  const { index, scores } = pairing;
  const fields = useRef<(HTMLInputElement | null)[]>([]);
  const key = `scores.${place.tournamentId}.${place.round}.${keyOf(pairing)}`;
  const entry = useScoreEntry(place, {
    draft: useStoredState<readonly string[] | undefined>('sessionStorage', key, undefined),
    initial: scores,
    doubtAbout(typed) {
      const replaced = scores && scoresText(scores) !== scoresText(typed) && `This replaces ${scoresText(scores)}.`;
      return [doubtAbout(typed), replaced].filter(Boolean).join(' ') || undefined;
    },
  });
  const save = (): void => {
    if ((scores && entry.state !== 'unsaved') || entry.submit()) onDone();
  };
  const onKeyDown = (event: KeyboardEvent, side: number): void => {
    if (event.key === 'Escape') entry.discard();
    if (event.key !== 'Enter' || side === 1 || entry.doubt !== undefined) return;
    event.preventDefault();
    fields.current[1]?.focus();
    fields.current[1]?.select();
  };
  const status = { untouched: scores ? outcomeNote(pairing) || 'saved' : '', unsaved: 'not saved', saving: 'saving…' };
  return (
    <Form class="pairing" onSubmit={save}>
      <TableNumber pairing={pairing} />
      {names.map((name, side) => (
        <label key={side} class="seat-line">
          <Name name={name} hasWon={pairing.wins?.[side] === 1} />
          <input
            ref={(field) => void (fields.current[side] = field)}
            type="text"
            inputMode="numeric"
            enterKeyHint="next"
            autocomplete="off"
            aria-label={`Score of ${name}`}
            data-awaited={side === 0 && !scores && entry.state !== 'saving' ? '' : undefined}
            value={entry.typed[side]}
            onInput={({ currentTarget }) => entry.type(side, currentTarget.value)}
            onKeyDown={(event) => onKeyDown(event, side)}
          />
        </label>
      ))}
      <span class={classes({ 'table-state': true, problem: entry.state === 'unsaved' })}>{status[entry.state]}</span>
      <div class="table-buttons">
        <button class="quiet" aria-label={`Save table ${index + 1}`} aria-disabled={entry.state !== 'unsaved'}>
          Save
        </button>
        <Button kind="quiet" label={`Forfeit at table ${index + 1}`} onClick={onRule}>
          Forfeit
        </Button>
      </div>
      {entry.doubt !== undefined && (
        <p class="caution" role="alert">
          {entry.doubt} If that is right, press Enter or Save again.
        </p>
      )}
      <ErrorMessage text={entry.error} />
    </Form>
  );
}
