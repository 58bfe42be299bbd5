import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Game, Level } from '../../client/api';
import { client } from '../connection';
import { ratedName } from '../home/levels';
import { useQuery } from '../requests';
import { Button } from '../ui/controls';
import { nextStepAfter, opponentIn, RUN_LENGTH, type NextStep } from './next-step';

/** Enough to reach past the tables and unfinished games that lie between those of a run. */
const GAMES_READ = 50;

interface StepOfferProps {
  readonly game: Game;
  readonly isBusy: boolean;
  readonly onTake: (level: Level) => void;
}

async function readNextStep(id: string): Promise<NextStep | undefined> {
  const [{ items }, levels] = await Promise.all([
    client.listGames({ sort: 'updated', limit: GAMES_READ }),
    client.levels(),
  ]);
  const game = items.find((each) => each.id === id);
  return game && nextStepAfter(game, items, levels);
}

/** After a run of wins or losses against one level, offers a game against the next. */
export function StepOffer({ game, isBusy, onTake }: StepOfferProps): JSX.Element | null {
  const { id } = game;
  const isDuel = opponentIn(game) !== undefined;
  const { data: step } = useQuery(useCallback(async () => (isDuel ? readNextStep(id) : undefined), [id, isDuel]));
  if (!step) return null;
  const { to, isUp } = step;
  return (
    <div class="step-offer" role="status">
      <p>
        {RUN_LENGTH} {isUp ? 'wins' : 'losses'} in a row.
      </p>
      <Button isOff={isBusy} onClick={() => onTake(to.id)}>
        Step {isUp ? 'up' : 'down'} to {ratedName(to)}
      </Button>
    </div>
  );
}
