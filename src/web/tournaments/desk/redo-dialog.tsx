import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RedoRequest, Round, Tournament } from '../../../client/api';
import { client } from '../../connection';
import { Select } from '../../ui/controls';
import { RadioCards } from '../../ui/radio-cards';
import { byName } from '../name-order';
import { ActDialog } from './act-dialog';
import { keyOf, lateEntrants } from './progress';

const WAYS = {
  late: {
    title: 'Seat late entrants',
    blurb: 'They meet each other, or whoever has no opponent. One who is left over gets a bye.',
  },
  hand: { title: 'Make a pair by hand', blurb: 'The opponents that they leave are paired again.' },
  all: { title: 'Pair everyone again', blurb: 'All but the games that have begun or have a result.' },
};

const BYE = 'bye';

interface RedoDialogProps {
  readonly tournament: Tournament;
  readonly round: Round;
  readonly onClose: () => void;
}

export function RedoDialog({ tournament, round, onClose }: RedoDialogProps): JSX.Element {
  const [way, setWay] = useState<keyof typeof WAYS>(lateEntrants(tournament).length > 0 ? 'late' : 'hand');
  const [pair, setPair] = useState(['', '']);
  const fixed = new Set(round.pairings.flatMap(({ canRedo, entrants }) => (canRedo ? [] : entrants)));
  const free = tournament.entrants
    .filter(({ id, withdrawn }) => pair.includes(id) || (!withdrawn && !fixed.has(id)))
    .sort(byName(tournament))
    .map(({ id, name }) => [id, name] as const);
  const requests: Record<typeof way, RedoRequest> = {
    late: { indexes: [] },
    hand: { pairs: [pair.filter((id) => id !== BYE)] },
    all: {},
  };
  const redo = async (): Promise<void> => {
    if (way === 'hand' && pair.includes('')) throw new Error('Choose who goes first, and their opponent.');
    const { pairings } = await client.redoRound(tournament.id, round.number, requests[way]);
    const listed = (some: Round['pairings']): string => some.map((each) => keyOf(each) + each.status).join(' ');
    if (listed(pairings) === listed(round.pairings))
      throw new Error('The pairings came out the same, so nothing has changed.');
  };
  return (
    <ActDialog title={`Redo pairings of round ${round.number}`} verb="Redo" act={redo} onClose={onClose}>
      <div class="ways">
        <RadioCards label="What to redo" cards={WAYS} value={way} onChange={setWay} />
      </div>
      {way === 'hand' && (
        <div class="line">
          <Select
            label="Goes first"
            value={pair[0]}
            choices={[['', 'Choose'], ...free]}
            onChange={(id) => setPair(pair.with(0, id))}
          />
          <Select
            label="Opponent"
            value={pair[1]}
            choices={[['', 'Choose'], [BYE, 'Nobody: a bye'], ...free]}
            onChange={(id) => setPair(pair.with(1, id))}
          />
        </div>
      )}
      <p class="note">
        {tournament.overTheBoard && 'The desk cannot tell that a game on a real board has begun. '}
        Table numbers may change, and the entrants see that you redid the pairings.
      </p>
    </ActDialog>
  );
}
