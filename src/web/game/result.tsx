import type { JSX } from 'preact';
import type { Game, Level, NewGameRequest, Turn } from '../../client/api';
import type { LoadedState } from '../../client/live-game';
import { mayAskForRematch } from '../../client/seats';
import { endingText, nameOf, outcomeText, ratingChangesText, turnText } from '../../client/wording';
import { client } from '../connection';
import { replaceKeptLevel } from '../home/kept-form';
import { useMutation } from '../requests';
import { gameLink, goTo, HOME, reviewLink } from '../route';
import { Button, ErrorMessage } from '../ui/controls';
import { opponentIn } from './next-step';
import { RematchButton } from './rematch-button';
import { StepOffer } from './step-offer';
import { CountedResult, NextGameLink, ResultHeading } from './tournament-parts';

function sameAgain(game: Game, newLevel?: Level): NewGameRequest {
  const { variant, multipliers, layout, start, lexicon, tileSet, tileValues, rackSize, rules, autoplay, manual } = game;
  const seats = game.seats.map(({ kind, name, level }) => ({
    kind,
    name: name ?? undefined,
    level: level && (newLevel ?? level),
  }));
  const board = start ? { layout, start } : { multipliers };
  return { seats, variant, ...board, lexicon, tileSet, tileValues, rackSize, rules, autoplay, manual };
}

const CLOSING_TURNS: readonly Turn['type'][] = ['resign', 'end-rack', 'time-penalty'];

/** How the game ended, and what that did to each score. */
function endingLines({ game, turns }: LoadedState): string[] {
  const finisher = game.result?.reason === 'out' ? game.lastPlay?.seat : undefined;
  const lines = turns.filter(({ type }) => CLOSING_TURNS.includes(type)).map((turn) => turnText(game, turn));
  return [
    finisher === undefined ? endingText(game, turns) : `${nameOf(game, finisher)} went out, with no tile left.`,
    ...lines,
  ];
}

function WaysOn({ game }: { game: Game }): JSX.Element {
  const mutation = useMutation();
  const { isBusy, error, run } = mutation;
  const again = async (level?: Level): Promise<void> => {
    const { id } = (await client.createGame(sameAgain(game, level))).game;
    if (level) replaceKeptLevel(opponentIn(game), level);
    goTo(gameLink(id));
  };
  return (
    <>
      <StepOffer game={game} isBusy={isBusy} onTake={(level) => run(() => again(level))} />
      <div class="buttons">
        {mayAskForRematch(game) && <RematchButton game={game} mutation={mutation} />}
        <a class={mayAskForRematch(game) ? 'button' : 'button primary'} href={reviewLink(game.id)}>
          Review the game
        </a>
        {game.owned && !game.shared && (
          <Button isOff={isBusy} onClick={() => run(again)}>
            {game.manual ? 'Score another' : 'Play again'}
          </Button>
        )}
        {(game.shared ? !mayAskForRematch(game) : !game.owned) && (
          <a class="button" href={HOME}>
            New game
          </a>
        )}
      </div>
      <ErrorMessage text={error} />
    </>
  );
}

function WaysOnInTournament({ state: { game, turns } }: { state: LoadedState }): JSX.Element {
  return (
    <>
      <CountedResult game={game} />
      <div class="buttons">
        <NextGameLink game={game} />
        {turns.length > 0 && (
          <a class="button" href={reviewLink(game.id)}>
            Review the game
          </a>
        )}
      </div>
    </>
  );
}

export function ResultCard({ state }: { state: LoadedState }): JSX.Element {
  const { game } = state;
  return (
    <section class="card result" aria-label="Result">
      {game.tournament ? <ResultHeading game={game} /> : <h2>{outcomeText(game)}</h2>}
      <ul class="plain note">
        {endingLines(state).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
      {ratingChangesText(game) !== '' && <p>Ratings: {ratingChangesText(game)}</p>}
      {game.tournament ? <WaysOnInTournament state={state} /> : <WaysOn game={game} />}
    </section>
  );
}
