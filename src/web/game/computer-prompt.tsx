import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isRefusal } from '../../client/errors';
import { pause, persist } from '../../client/retry';
import { computerAwaitsRequest, myChallengers } from '../../client/seats';
import { explain } from '../refusals';
import { Button, ErrorMessage } from '../ui/controls';
import type { GameProps } from './use-live-game';

export interface ComputerPrompt {
  /** Why the computer could not move. */
  readonly failure?: string;
  readonly retry: () => void;
}

/** Long enough to see the last play land. */
const BEFORE_COMPUTER_MS = 500;
/** As long as a computer that moves by itself waits for a challenge. */
const CHALLENGE_WINDOW_MS = 8000;

/** While `isWanted`, asks each computer that waits to be asked for its move. */
export function useComputerPrompt({ live, state: { game } }: GameProps, isWanted: boolean): ComputerPrompt {
  const [failure, setFailure] = useState<string>();
  const [attempt, setAttempt] = useState(0);
  const dueAt = isWanted && computerAwaitsRequest(game) ? game.version : undefined;
  const mayBeChallenged = myChallengers(game).length > 0 && game.seats[game.lastPlay?.seat ?? 0].kind === 'human';
  const waitMs = mayBeChallenged ? CHALLENGE_WINDOW_MS : BEFORE_COMPUTER_MS;
  useEffect(() => {
    setFailure(undefined);
    if (dueAt === undefined) return undefined;
    const interest = new AbortController();
    const prompt = async (): Promise<void> => {
      await pause(waitMs, interest.signal);
      interest.signal.throwIfAborted();
      await live.apply(persist(() => live.client.computerMove(live.id, { expectedVersion: dueAt }), interest.signal));
    };
    prompt().catch((error: unknown) => {
      if (!interest.signal.aborted && !isRefusal(error, 'stale-version')) setFailure(explain(error));
    });
    return (): void => interest.abort();
  }, [live, dueAt, waitMs, attempt]);
  return { failure, retry: () => setAttempt(attempt + 1) };
}

export function ComputerFailure({ failure, retry }: ComputerPrompt): JSX.Element | null {
  return failure === undefined ? null : (
    <div class="heading">
      <ErrorMessage text={`The computer could not move. ${failure}`} />
      <Button onClick={retry}>Try again</Button>
    </div>
  );
}
