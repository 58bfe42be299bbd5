import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Pairing, Round, Tournament } from '../../../client/api';
import { Form, TextField } from '../../ui/controls';
import { namesIn } from '../meetings';
import { holdsText } from '../name-order';
import { BoardRow } from './board-row';
import { OnlineRow } from './online-row';
import { keyOf } from './progress';
import { ResultDialog } from './result-dialog';
import { ByeRow } from './row-parts';

function focusOn(field: HTMLInputElement | null | undefined): void {
  field?.focus();
  field?.select();
}

export function PairingList({ tournament, round }: { tournament: Tournament; round: Round }): JSX.Element {
  const [sought, setSought] = useState('');
  // With its round, since the next one may be listed while the dialog is open.
  const [ruled, setRuled] = useState<{ number: number; pairing: Pairing }>();
  const finder = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const nameOf = namesIn(tournament);
  const isSought = ({ index, entrants }: Pairing): boolean =>
    /^\d+$/.test(sought.trim()) ? index + 1 === Number(sought) : entrants.some((id) => holdsText(nameOf(id), sought));
  const found = new Set(round.pairings.filter(isSought));
  const fieldAt = (index: number, selector = 'input'): HTMLInputElement | null | undefined =>
    list.current?.children.item(index)?.querySelector<HTMLInputElement>(selector);
  // Slips that come in any order are found one by one. A pile is typed from the top.
  const goOnFrom = ({ index }: Pairing): void => {
    const later = round.pairings.slice(index + 1).map((each) => fieldAt(each.index, '[data-awaited]'));
    const next = sought === '' ? later.find(Boolean) : undefined;
    setSought('');
    focusOn(next ?? finder.current?.querySelector('input'));
  };
  const goToFound = (): void => {
    const candidates = [...found].filter(({ entrants }) => entrants.length === 2);
    const first = candidates.find(({ scores }) => !scores) ?? candidates.at(0);
    if (first) focusOn(fieldAt(first.index));
  };
  const rowOf = (pairing: Pairing): JSX.Element => {
    const names = pairing.entrants.map(nameOf);
    if (names.length === 1) return <ByeRow name={names[0]} />;
    const props = {
      tournamentId: tournament.id,
      round: round.number,
      pairing,
      names,
      onRule: (): void => setRuled({ number: round.number, pairing }),
    };
    return tournament.overTheBoard ? (
      <BoardRow {...props} onDone={() => goOnFrom(pairing)} />
    ) : (
      <OnlineRow {...props} />
    );
  };
  return (
    <>
      <div ref={finder}>
        <Form class="explained" onSubmit={goToFound}>
          <TextField label="Find a table or a name" isExact value={sought} onChange={setSought} />
          <p class="note">
            Whoever is named first goes first. {tournament.overTheBoard && 'Press Enter after each score.'}
          </p>
        </Form>
      </div>
      <ul ref={list} class="pairings plain" aria-label={`Games of round ${round.number}`}>
        {round.pairings.map((pairing) => (
          <li key={`${round.number} ${keyOf(pairing)}`} hidden={!found.has(pairing)}>
            {rowOf(pairing)}
          </li>
        ))}
      </ul>
      {found.size === 0 && <p class="note">This round has no such table or name.</p>}
      {ruled && (
        <ResultDialog
          tournament={tournament}
          round={tournament.rounds[ruled.number - 1]}
          opened={ruled.pairing}
          onClose={() => setRuled(undefined)}
        />
      )}
    </>
  );
}
