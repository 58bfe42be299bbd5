import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { Pairing, Round, Tournament } from '../../../client/api';
import { client } from '../../connection';
import { useQuery } from '../../requests';
import { Button, ErrorMessage, Form, Select, TextField } from '../../ui/controls';
import { Dialog } from '../../ui/dialog';
import { namesIn, outcomeNote } from '../meetings';
import { ActButtons } from './act-dialog';
import { keyOf } from './progress';
import { doubtAbout, scoresText } from './scores';
import { useScoreEntry, type PairingPlace } from './use-score-entry';

interface ResultDialogProps {
  readonly tournament: Tournament;
  readonly round: Round;
  /** As it was when the director chose it. */
  readonly opened: Pairing;
  readonly onClose: () => void;
}

interface RulingProps extends PairingPlace {
  readonly names: readonly string[];
  /** A result has come in since the dialog opened. */
  readonly isOvertaken: boolean;
  readonly onClose: () => void;
}

const OVERTAKEN = 'A result has just come in, and this would replace it.';

function Scores({ names, isOvertaken, onClose, ...place }: RulingProps): JSX.Element {
  const { game, outcome } = place.pairing;
  const [{ scores: known, status }] = useState(place.pairing);
  const { data: running } = useQuery(
    useCallback(
      async () =>
        game && status === 'playing' ? (await client.game(game)).seats.map(({ score }) => score) : undefined,
      [game, status],
    ),
  );
  const entry = useScoreEntry(place, {
    draft: useState<readonly string[]>(),
    initial: known ?? running,
    doubtAbout(scores) {
      if (isOvertaken) return OVERTAKEN;
      // A game that is cut short may have any score.
      return game === null || outcome === 'played' ? doubtAbout(scores) : undefined;
    },
    onSaved: onClose,
  });
  const verb = known ? 'Correct the result' : game ? 'End the game' : 'Save';
  return (
    <Form class="stack" onSubmit={entry.submit}>
      <div class="line">
        {names.map((name, side) => (
          <TextField
            key={side}
            label={`Score of ${name}`}
            isExact
            value={entry.typed[side]}
            onChange={(text) => entry.type(side, text)}
          />
        ))}
      </div>
      <p class="note">The higher score wins, and level scores are a tie.</p>
      <ErrorMessage text={entry.error ?? (entry.doubt && `${entry.doubt} If that is right, press again.`)} />
      <div class="buttons end">
        <Button onClick={onClose}>Cancel</Button>
        <button class="danger" aria-disabled={entry.state === 'saving'}>
          {verb}
        </button>
      </div>
    </Form>
  );
}

function Forfeit({ losers, ...props }: RulingProps & { losers: string[] }): JSX.Element {
  const { tournamentId, round, pairing, isOvertaken, onClose } = props;
  const [isWarned, setWarned] = useState(false);
  const declare = async (): Promise<void> => {
    setWarned(isOvertaken);
    if (isOvertaken && !isWarned) throw new Error(`${OVERTAKEN} If that is right, press again.`);
    await client.setResult(tournamentId, round, pairing.index, { forfeit: losers, entrants: pairing.entrants });
  };
  return (
    <>
      <p class="note">
        {losers.length === 2 ? 'Each loses by 50.' : 'They lose by 50, or by as much as they are behind.'} They are
        still paired in later rounds, unless you withdraw them.
      </p>
      <ActButtons verb="Declare the forfeit" act={declare} onClose={onClose} />
    </>
  );
}

function situationOf(pairing: Pairing, isLatest: boolean): string {
  const { scores, game } = pairing;
  if (!scores)
    return game ? 'Your ruling ends the game for good. The entrants see it.' : 'This game has no result yet.';
  const result = [scoresText(scores), outcomeNote(pairing)].filter(Boolean).join(', ');
  return `The result is ${result}. The entrants see a correction.${isLatest ? '' : ' Later pairings stay as they are.'}`;
}

/** Adjudicates a game, corrects its result or declares a forfeit. */
export function ResultDialog({ tournament, round, opened, onClose }: ResultDialogProps): JSX.Element {
  const { entrants } = opened;
  const pairing = round.pairings.find((each) => keyOf(each) === keyOf(opened));
  const names = entrants.map(namesIn(tournament));
  const isFirstRuling = opened.game !== null && opened.status === 'waiting';
  const absent = entrants.filter((_, side) => isFirstRuling && !opened.ready?.[side]);
  // The ids of those who forfeit, with commas.
  const [ruling, setRuling] = useState(opened.game === null ? entrants[0] : absent.join());
  const title = `Round ${round.number}, table ${(pairing ?? opened).index + 1}`;
  if (!pairing) {
    return (
      <Dialog title={title} onClose={onClose}>
        <p role="alert">This pairing has been redone.</p>
      </Dialog>
    );
  }
  const isOvertaken = scoresText(pairing.scores) !== scoresText(opened.scores);
  const props = { tournamentId: tournament.id, round: round.number, pairing, names, isOvertaken, onClose };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>
        <bdi>{names[0]}</bdi> against <bdi>{names[1]}</bdi>. {situationOf(pairing, round.number === tournament.round)}
      </p>
      <Select
        label="Ruling"
        value={ruling}
        choices={[
          ['', 'These scores count'],
          ...entrants.map((id, side) => [id, `${names[side]} forfeits`] as const),
          [entrants.join(), 'Both forfeit'],
        ]}
        onChange={setRuling}
      />
      {ruling === '' ? <Scores {...props} /> : <Forfeit {...props} losers={ruling.split(',')} />}
    </Dialog>
  );
}
