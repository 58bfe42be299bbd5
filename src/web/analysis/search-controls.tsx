import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { plural } from '../../util/text';
import { Button, ErrorMessage } from '../ui/controls';
import { moveLabel } from './move-table';
import type { Findings, SearchName } from './search';
import type { ShownPosition } from './use-position';
import type { SearchRun } from './use-search';

interface SearchControlsProps {
  readonly shown: ShownPosition;
  readonly run: SearchRun | undefined;
  readonly isReady: boolean;
  readonly onStart: (search: SearchName) => void;
  readonly onStop: () => void;
}

const VERBS: Readonly<Record<SearchName, string>> = {
  simulation: 'Simulate',
  'pre-endgame': 'Solve the pre-endgame',
  endgame: 'Solve the endgame',
};
const TICK_MS = 200;

function Progress({ beganAt, longestMs }: SearchRun): JSX.Element {
  const [now, setNow] = useState(beganAt);
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), TICK_MS);
    return (): void => clearInterval(timer);
  }, []);
  return <progress aria-label="Search" max={longestMs} value={longestMs && now - beganAt} />;
}

function outcomeText({ details: { seats, toMove }, names }: ShownPosition, { moves: [best] }: Findings): string {
  if (best.trials !== undefined) return `${plural(best.trials, 'trial')}.`;
  if (!best.line || toMove === null) return '≈ marks an estimate.';
  const margin = seats[toMove].score - seats[1 - toMove].score + best.spread;
  const result = margin === 0 ? 'a tie' : `${names[margin > 0 ? toMove : 1 - toMove]} wins by ${Math.abs(margin)}`;
  return `${best.exact ? 'With best play' : 'In the best line so far'}, ${result}: ${best.line.map(moveLabel).join(', ')}.`;
}

function statusText(shown: ShownPosition, run: SearchRun | undefined): string {
  const { search, toMove } = shown.details;
  if (toMove === null) return 'There is no move to make.';
  if (search === null) return 'A search needs the whole rack. Type it in, or fill it at random.';
  if (!run) return 'By equity: the score, plus what the tiles kept are worth.';
  const { status, findings } = run;
  const end = findings?.isSettled ? 'Done.' : 'Time is up.';
  const state = { running: 'Searching…', stopped: 'Stopped.', done: end }[status];
  return findings ? `${state} ${outcomeText(shown, findings)}` : state;
}

/** One button, which starts the search that suits the position, and then stops it. */
export function SearchControls({ shown, run, isReady, onStart, onStop }: SearchControlsProps): JSX.Element {
  const { search } = shown.details;
  const isRunning = run?.status === 'running';
  const press = (): void => {
    if (isRunning) onStop();
    else if (search) onStart(search);
  };
  return (
    <>
      <div class="heading">
        <h2>Moves</h2>
        <Button kind={isRunning ? undefined : 'primary'} isOff={!isRunning && !(search && isReady)} onClick={press}>
          {isRunning ? 'Stop' : search ? VERBS[search] : 'Search'}
        </Button>
      </div>
      <div class="search-status">
        <p class="note" role="status" aria-busy={isRunning}>
          {statusText(shown, run)}
        </p>
        {isRunning && <Progress {...run} />}
      </div>
      <ErrorMessage text={run?.error} />
    </>
  );
}
