import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { client } from '../connection';
import { explain } from '../refusals';
import { roundsFor, runSearch, type Findings, type SearchPlan } from './search';

export interface SearchRun {
  readonly status: 'running' | 'stopped' | 'done';
  readonly findings?: Findings;
  readonly beganAt: number;
  readonly longestMs?: number;
  readonly error?: string;
}

type Question = Omit<SearchPlan, 'position' | 'roundsMs'>;

export interface Search {
  readonly run?: SearchRun;
  readonly start: (question: Question) => void;
  readonly stop: () => void;
}

/** The search of one position. Leaving the position stops it, and coming back shows what it had found. */
export function useSearch(position: string): Search {
  const [runs, setRuns] = useState<ReadonlyMap<string, SearchRun>>(new Map());
  const running = useRef<AbortController>(undefined);
  const stop = (): void => running.current?.abort();
  useLayoutEffect(() => stop, [position]);

  const search = async (question: Question, signal: AbortSignal): Promise<void> => {
    let run: SearchRun = { status: 'running', beganAt: performance.now(), findings: runs.get(position)?.findings };
    const report = (change: Partial<SearchRun>): void => {
      if (run.status !== 'running') return;
      const changed = (run = { ...run, ...change });
      setRuns((all) => new Map(all).set(position, changed));
    };
    report({});
    signal.addEventListener('abort', () => report({ status: 'stopped' }));
    try {
      const roundsMs = roundsFor(question.search, (await client.limits()).searchMs);
      report({ longestMs: roundsMs.reduce((sum, ms) => sum + ms) });
      const plan = { ...question, position, roundsMs };
      for await (const findings of runSearch(client, plan, signal)) report({ findings });
      report({ status: 'done' });
    } catch (error) {
      report({ status: 'stopped', error: explain(error) });
    }
  };
  const start = (question: Question): void => {
    stop();
    running.current = new AbortController();
    void search(question, running.current.signal);
  };
  return { run: runs.get(position), start, stop };
}
