import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Round, Tournament } from '../../../client/api';
import type { TournamentState } from '../../../client/follow-tournament';
import { Select, type SelectChoices } from '../../ui/controls';
import { namesIn } from '../meetings';
import { byName } from '../name-order';
import { RoundSelect } from '../round-select';
import { SheetBar } from './sheet-bar';

type Order = 'both' | 'table' | 'name';

interface ListProps {
  readonly tournament: Tournament;
  readonly round: Round;
}

/** The widths are fixed, or one long name would squeeze the other column of names on every page. */
const NARROW_COLUMNS = ['Table', 'Score', 'Goes'];

const ORDERS: SelectChoices<Order> = [
  ['both', 'Both lists'],
  ['table', 'By table'],
  ['name', 'By name'],
];

interface SheetProps extends ListProps {
  readonly order: string;
  readonly headings: readonly string[];
  readonly children: ComponentChildren;
}

/** The title is a part of the table's head, so that every page has it. */
function Sheet({ tournament, round, order, headings, children }: SheetProps): JSX.Element {
  return (
    <table class="sheet" aria-label={`Pairings by ${order}`}>
      <colgroup>
        {headings.map((heading, column) => (
          <col key={column} class={NARROW_COLUMNS.includes(heading) ? 'short' : undefined} />
        ))}
      </colgroup>
      <thead>
        <tr>
          <td class="sheet-title" colSpan={headings.length}>
            <bdi>{tournament.name}</bdi>: round {round.number}, by {order}
          </td>
        </tr>
        <tr>
          {headings.map((heading, column) => (
            <th key={column} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

function ByTable({ tournament, round }: ListProps): JSX.Element {
  const nameOf = namesIn(tournament);
  const hasScores = tournament.overTheBoard || round.pairings.some(({ scores }) => scores?.length === 2);
  const headings = ['Goes first', 'Goes second'].flatMap((heading) => (hasScores ? [heading, 'Score'] : heading));
  return (
    <Sheet tournament={tournament} round={round} order="table" headings={['Table', ...headings]}>
      {round.pairings
        .toSorted((a, b) => b.entrants.length - a.entrants.length)
        .map(({ index, entrants, scores }) => (
          <tr key={index}>
            <td class="short">{entrants.length === 2 ? index + 1 : 'Bye'}</td>
            {entrants.length === 1 ? (
              <td colSpan={headings.length}>
                <bdi>{nameOf(entrants[0])}</bdi>
              </td>
            ) : (
              entrants.map((id, side) => (
                <>
                  <td>
                    <bdi>{nameOf(id)}</bdi>
                  </td>
                  {hasScores && <td class="score-box">{scores?.[side]}</td>}
                </>
              ))
            )}
          </tr>
        ))}
    </Sheet>
  );
}

function ByName({ tournament, round }: ListProps): JSX.Element {
  const nameOf = namesIn(tournament);
  const rows = round.pairings.flatMap(({ index, entrants }) =>
    entrants.map((id, side) => ({ id, name: nameOf(id), index, side, opponent: entrants.find((each) => each !== id) })),
  );
  return (
    <Sheet tournament={tournament} round={round} order="name" headings={['Name', 'Table', 'Goes', 'Opponent']}>
      {rows.sort(byName(tournament)).map(({ id, name, index, side, opponent }) => (
        <tr key={id}>
          <td>
            <bdi>{name}</bdi>
          </td>
          <td class="short">{opponent ? index + 1 : 'Bye'}</td>
          <td class="short">{opponent && ['first', 'second'][side]}</td>
          <td>
            <bdi>{nameOf(opponent)}</bdi>
          </td>
        </tr>
      ))}
    </Sheet>
  );
}

export function PairingsScreen({ state: { tournament } }: { state: TournamentState }): JSX.Element {
  const [chosen, setChosen] = useState<number>();
  const [order, setOrder] = useState<Order>('both');
  const round = tournament.rounds.at(chosen === undefined ? -1 : chosen - 1);
  return (
    <div class="stack sheets">
      <SheetBar title="Pairings" tournament={tournament} isEmpty={!round}>
        {round ? (
          <div class="line">
            <RoundSelect tournament={tournament} value={round.number} onChange={setChosen} />
            <Select label="Order" value={order} choices={ORDERS} onChange={setOrder} />
          </div>
        ) : (
          <p>No round has been paired yet.</p>
        )}
      </SheetBar>
      {round && order !== 'name' && <ByTable tournament={tournament} round={round} />}
      {round && order !== 'table' && <ByName tournament={tournament} round={round} />}
    </div>
  );
}
