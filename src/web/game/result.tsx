import type { JSX } from 'preact';
import type { Game, NewGameRequest } from '../../client/api';
import { endingText, outcomeText } from '../../client/wording';
import { client } from '../connection';
import { useMutation } from '../requests';
import { gameLink, goTo, HOME, reviewLink } from '../route';
import { Button, ErrorMessage } from '../ui/controls';

function sameAgain(game: Game): NewGameRequest {
  const { variant, multipliers, layout, start, lexicon, tileSet, tileValues, rackSize, rules, autoplay } = game;
  const seats = game.seats.map(({ kind, name, level }) => ({ kind, name: name ?? undefined, level }));
  const board = start ? { layout, start } : { multipliers };
  return { seats, variant, ...board, lexicon, tileSet, tileValues, rackSize, rules, autoplay };
}

export function ResultCard({ game }: { game: Game }): JSX.Element {
  const { isBusy, error, run } = useMutation();
  const again = async (): Promise<void> => goTo(gameLink((await client.createGame(sameAgain(game))).game.id));
  return (
    <section class="card result" aria-label="Result">
      <h2>{outcomeText(game)}</h2>
      <p class="note">{endingText(game)}</p>
      <div class="buttons">
        <a class="button primary" href={reviewLink(game.id)}>
          Review the game
        </a>
        {game.owned && !game.shared ? (
          <Button isOff={isBusy} onClick={() => run(again)}>
            Play again
          </Button>
        ) : (
          <a class="button" href={HOME}>
            New game
          </a>
        )}
      </div>
      <ErrorMessage text={error} />
    </section>
  );
}
