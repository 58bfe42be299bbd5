import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { NewGameRequest, Rules } from '../../client/api';
import { client } from '../connection';
import { withNames } from '../home/seat-names';
import { useMutation } from '../requests';
import { gameLink, goTo } from '../route';
import { useStoredState } from '../storage';
import { Button, ErrorMessage, Form, Select, TextField, Title, type SelectChoices } from '../ui/controls';
import { useListNames } from '../words/use-list-names';

type Choices = Pick<Rules, 'challengePenalty' | 'endRack'> & { readonly lexicon: string };

const MAX_SEATS = 4;
const USUAL: Choices = { lexicon: 'english', challengePenalty: 'lose-turn', endRack: 'double' };
const PENALTIES: SelectChoices<Rules['challengePenalty']> = [
  ['lose-turn', 'Costs the challenger a turn'],
  ['five-points', 'Gives the player 5 points'],
  ['five-per-word', 'Gives the player 5 points a word'],
  ['ten-points', 'Gives the player 10 points'],
  ['minus-ten', 'Costs the challenger 10 points'],
  ['none', 'Costs nothing'],
];
const ENDINGS: SelectChoices<Rules['endRack']> = [
  ['double', 'Gains twice the other racks'],
  ['transfer', 'Gains the other racks, which the others lose'],
];

function requestFor(names: readonly string[], title: string, { lexicon, ...rules }: Choices): NewGameRequest {
  return {
    manual: true,
    seats: withNames(names.map((name, seat) => ({ kind: 'human', name: name.trim() || `Player ${seat + 1}` }))),
    title: title.trim() || undefined,
    lexicon,
    // The players at the board have allowed each exchange, whatever their rule for it.
    rules: { preset: 'tournament', exchangeMinBag: 1, ...rules },
  };
}

/** Starts a manual game. */
export function NewScoresheet(): JSX.Element {
  const [names, setNames] = useState(['', '']);
  const [title, setTitle] = useState('');
  const [choices, setChoices] = useStoredState('localStorage', 'scoresheet', USUAL);
  const { isBusy, error, run } = useMutation();
  const lists = (useListNames() ?? [choices.lexicon]).map((id) => [id, id] as const);
  // The server may have lost the list that was chosen last time.
  const lexicon = lists.some(([id]) => id === choices.lexicon) ? choices.lexicon : USUAL.lexicon;
  const start = async (): Promise<void> => {
    const { game } = await client.createGame(requestFor(names, title, { ...choices, lexicon }));
    goTo(gameLink(game.id));
  };
  return (
    <div class="single">
      <Form class="card stack" onSubmit={() => run(start)}>
        <Title text="Keep score" isShown />
        <p class="note">
          Enter a game on a real board, as it is played or from its scoresheet. Then review it, or save it.
        </p>
        {names.map((name, seat) => (
          <div key={seat} class="line">
            <TextField
              label={seat === 0 ? 'Player 1, who starts' : `Player ${seat + 1}`}
              value={name}
              onChange={(next) => setNames(names.with(seat, next))}
            />
            {seat > 1 && (
              <Button
                kind="quiet"
                label={`Remove player ${seat + 1}`}
                onClick={() => setNames(names.toSpliced(seat, 1))}
              >
                ✕
              </Button>
            )}
          </div>
        ))}
        {names.length < MAX_SEATS && (
          <div class="buttons">
            <Button onClick={() => setNames([...names, ''])}>Add a player</Button>
          </div>
        )}
        <Select
          label="Word list"
          value={lexicon}
          choices={lists}
          onChange={(id) => setChoices({ ...choices, lexicon: id })}
        />
        <Select
          label="A challenge that fails"
          value={choices.challengePenalty}
          choices={PENALTIES}
          onChange={(challengePenalty) => setChoices({ ...choices, challengePenalty })}
        />
        <Select
          label="Whoever goes out"
          value={choices.endRack}
          choices={ENDINGS}
          onChange={(endRack) => setChoices({ ...choices, endRack })}
        />
        <TextField label="Title (optional)" value={title} onChange={setTitle} />
        <ErrorMessage text={error} />
        <div class="buttons">
          <button class="primary large" aria-disabled={isBusy}>
            Start keeping score
          </button>
        </div>
      </Form>
    </div>
  );
}
