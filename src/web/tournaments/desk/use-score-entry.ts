import { useLayoutEffect, useState } from 'preact/hooks';
import type { Pairing } from '../../../client/api';
import { client } from '../../connection';
import { useMutation } from '../../requests';
import { parseScores, scoresText } from './scores';

export interface PairingPlace {
  readonly tournamentId: string;
  readonly round: number;
  readonly pairing: Pairing;
}

type Draft = readonly string[] | undefined;

interface ScoreEntryOptions {
  /** Where the typing is kept. */
  readonly draft: [Draft, (draft: Draft) => void];
  /** What the fields hold until the director types. */
  readonly initial: readonly number[] | null | undefined;
  /** What to ask the director before these scores are sent. */
  readonly doubtAbout: (scores: readonly number[]) => string | undefined;
  readonly onSaved?: () => void;
}

export interface ScoreEntry {
  readonly typed: readonly string[];
  readonly type: (side: number, text: string) => void;
  readonly discard: () => void;
  /** Gives whether the scores are on their way. With a doubt, it takes a second call. */
  readonly submit: () => boolean;
  readonly state: 'untouched' | 'unsaved' | 'saving';
  readonly doubt?: string;
  readonly error?: string;
}

const MOST_DIGITS = 4;

/** Two scores as they are typed. No news from the server changes them. */
export function useScoreEntry({ tournamentId, round, pairing }: PairingPlace, options: ScoreEntryOptions): ScoreEntry {
  const [draft, setDraft] = options.draft;
  // It may have been saved just before the director left the screen.
  const [restored] = useState(draft);
  const [saved, setSaved] = useState<readonly string[]>();
  const [doubt, setDoubt] = useState<string>();
  const { isBusy, error, run, setError } = useMutation();
  const typed = draft ?? options.initial?.map(String) ?? ['', ''];
  const scores = parseScores(typed);
  const isSaved = draft !== undefined && draft === saved;
  // The stream may come after the answer, and the fields must not be empty in between.
  const isSettled = isSaved || (draft === restored && scores !== undefined);
  const hasArrived = draft !== undefined && isSettled && scoresText(pairing.scores) === scoresText(scores ?? null);
  useLayoutEffect(() => {
    if (hasArrived) setDraft(undefined);
  }, [hasArrived, setDraft]);
  const edit = (next?: readonly string[]): void => {
    setDraft(next);
    setDoubt(undefined);
    setError(undefined);
  };
  const submit = (): boolean => {
    if (isBusy) return false;
    if (!scores || scores.some((score) => String(Math.abs(score)).length > MOST_DIGITS)) {
      setError('Type both scores as numbers, such as 412 and 388.');
      return false;
    }
    const question = options.doubtAbout(scores);
    const isInDoubt = question !== undefined && question !== doubt;
    setDoubt(isInDoubt ? question : undefined);
    if (isInDoubt) return false;
    run(async () => {
      await client.setResult(tournamentId, round, pairing.index, { scores, entrants: pairing.entrants });
      setSaved(draft);
      options.onSaved?.();
    });
    return true;
  };
  const idleState = draft === undefined || isSaved ? 'untouched' : 'unsaved';
  return {
    typed,
    type: (side, text) => edit(typed.with(side, text)),
    discard: () => edit(),
    submit,
    state: isBusy ? 'saving' : idleState,
    doubt,
    error,
  };
}
