import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tournament } from '../../../client/api';
import { isRefusal } from '../../../client/errors';
import { plural, quoted } from '../../../util/text';
import { client } from '../../connection';
import { explain } from '../../refusals';
import { useMutation } from '../../requests';
import { useStoredState } from '../../storage';
import { ErrorMessage, EXACT, Form } from '../../ui/controls';
import { namesInList } from './class-list';

const FAULTS_SHOWN = 3;

/** Undefined if the fault is not the name's, so that the rest of the list would fail too. */
function faultOf(name: string, cause: unknown): string | undefined {
  if (isRefusal(cause, 'name-taken')) return `${quoted(name)} is in already. For a namesake, add an initial.`;
  return isRefusal(cause, 'invalid-request') ? explain(cause, { name: quoted(name) }) : undefined;
}

/** Whatever could not be added stays in the field, to be mended. */
export function AddPeople({ tournament: { id, overTheBoard } }: { tournament: Tournament }): JSX.Element {
  const [text, setText] = useStoredState<string>('sessionStorage', `class-list.${id}`, '');
  const [addedCount, setAddedCount] = useState(0);
  const { isBusy, error, run } = useMutation();
  const names = namesInList(text);
  const add = async (): Promise<void> => {
    setAddedCount(0);
    if (names.length === 0) throw new Error('Type or paste the names first.');
    const { entrants: most } = await client.limits();
    if (names.length > most)
      throw new Error(`That is ${names.length} names, and a tournament has up to ${most} entrants.`);
    const [left, faults]: string[][] = [[], []];
    for (const [index, name] of names.entries()) {
      try {
        await client.enterTournament(id, { name });
        setAddedCount((count) => count + 1);
      } catch (cause) {
        const fault = faultOf(name, cause);
        if (fault === undefined) {
          left.push(...names.slice(index));
          faults.unshift(explain(cause));
          break;
        }
        left.push(name);
        faults.push(fault);
      }
    }
    setText(left.join('\n'));
    if (left.length > 0)
      throw new Error(`${plural(left.length, 'name')} not added. ${faults.slice(0, FAULTS_SHOWN).join(' ')}`);
  };
  return (
    <Form class="stack" onSubmit={() => run(add)}>
      <label class="field">
        Names, one to a line
        <textarea
          rows={3}
          placeholder="Type them, or paste a class list"
          {...EXACT}
          autocapitalize="words"
          readOnly={isBusy}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      {!overTheBoard && <p class="note">Each needs a code from you to play. Whoever enters by the link needs none.</p>}
      <div class="buttons">
        <button aria-disabled={isBusy}>{names.length > 1 ? `Add ${names.length} people` : 'Add'}</button>
        <span class="note" role="status">
          {addedCount > 0 && `Added ${addedCount}.`}
        </span>
        <ErrorMessage text={error} />
      </div>
    </Form>
  );
}
