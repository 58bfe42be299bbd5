import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { TournamentState } from '../../../client/follow-tournament';
import { tournamentLink } from '../../route';
import { useStoredState } from '../../storage';
import { Button, classes, Title } from '../../ui/controls';
import { stageText } from '../meetings';
import { CrossTable, gridColumns, roundColumns } from './cross-table';
import { fitTable, MOST_ROWS, pageCount, pageOf, pageSize } from './fit';
import { EntryPanel, PairingsPanel } from './side-panel';
import { useRoom } from './use-room';

const PAGE_MS = 10_000;
/** The type shrinks to show this many rounds beside the pairings, and this many without them. */
const LEAST_ROUNDS = { beside: 2, alone: 4 };

function Toggle({
  text,
  isOn,
  onChange,
}: {
  text: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}): JSX.Element {
  return (
    <button class="quiet" aria-pressed={isOn} onClick={() => onChange(!isOn)}>
      {text}
    </button>
  );
}

/** For a screen that nobody touches: what does not fit comes round by itself, a page at a time. */
export function ProjectorScreen({ state }: { state: TournamentState }): JSX.Element {
  const { tournament, standings } = state;
  const { id, name, status, rounds } = tournament;
  const [wantsWhole, setWantsWhole] = useStoredState('sessionStorage', 'whole-cross-table', false);
  const [turn, setTurn] = useState(0);
  const [isHeld, setHeld] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const room = useRoom(box);

  const isWhole = wantsWhole && status !== 'open';
  const grid = isWhole ? gridColumns(state) : undefined;
  const columns = grid ?? roundColumns(tournament);
  const leastColumns = grid?.length ?? Math.min(columns.length, LEAST_ROUNDS[isWhole ? 'alone' : 'beside']);
  const fit = room && fitTable(room, standings.length, leastColumns);
  const rowsPerPage = fit?.rowsPerPage ?? Math.max(standings.length, 1);
  const columnsPerPage = pageSize(columns.length, fit?.columnsPerPage ?? Infinity);
  const rowPages = pageCount(standings.length, rowsPerPage);
  const { pairings = [], paused = false } = rounds.at(-1) ?? {};
  const pairingsPerPage = pageSize(pairings.length, fit ? MOST_ROWS / 2 : Infinity);
  const pages = isWhole
    ? rowPages * pageCount(columns.length, columnsPerPage)
    : Math.max(rowPages, pageCount(pairings.length, pairingsPerPage));
  const page = turn % pages;
  const shownColumns = isWhole
    ? pageOf(columns, columnsPerPage, Math.floor(page / rowPages))
    : columns.slice(-(fit?.columnsPerPage ?? columns.length));

  useEffect(() => {
    const timer = pages > 1 && !isHeld ? setTimeout(() => setTurn(turn + 1), PAGE_MS) : undefined;
    return (): void => clearTimeout(timer);
  }, [pages, isHeld, turn]);

  return (
    <div class={classes({ projector: true, whole: isWhole, open: status === 'open' })}>
      <div class="projector-heading">
        <Title text={name} tab={`Standings: ${name}`} isShown />
        <p class={paused ? 'paused' : undefined} role="status">
          {paused ? `Round ${tournament.round} is paused` : stageText(tournament)}
          {status === 'open' && `: ${tournament.entrantCount} so far`}
        </p>
        <div class="buttons">
          {pages > 1 && (
            <>
              <Button kind="quiet" repeats onClick={() => setTurn(turn + 1)}>
                Page {page + 1} of {pages}
              </Button>
              <Toggle text="Hold" isOn={isHeld} onChange={setHeld} />
            </>
          )}
          {status !== 'open' && <Toggle text="Whole cross-table" isOn={isWhole} onChange={setWantsWhole} />}
          <a class="button quiet" href={tournamentLink(id)}>
            Back
          </a>
        </div>
      </div>
      <div ref={box} class="table-box" role="region" aria-label="Standings" tabIndex={0}>
        {standings.length === 0 ? (
          <p>Nobody has entered yet.</p>
        ) : (
          <CrossTable
            tournament={tournament}
            rows={pageOf(standings, rowsPerPage, page)}
            columns={shownColumns}
            fit={fit}
          />
        )}
      </div>
      {status === 'open' && <EntryPanel tournament={tournament} />}
      {status !== 'open' && !isWhole && (
        <PairingsPanel
          tournament={tournament}
          pairings={pageOf(pairings, pairingsPerPage, page)}
          rowCount={pairingsPerPage}
        />
      )}
    </div>
  );
}
