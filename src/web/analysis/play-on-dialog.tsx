import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Level, RatedLevel } from '../../client/api';
import { client } from '../connection';
import { ratedName } from '../home/levels';
import { useMutation, useQuery } from '../requests';
import { useAccount } from '../session';
import { useStoredState } from '../storage';
import { ErrorMessage, Form, Select, TextField, type SelectChoices } from '../ui/controls';
import { Dialog } from '../ui/dialog';
import { SharedLink } from '../waiting-room/shared-link';
import { linkTo, NO_VARIATION } from './address';
import { playOn, unchangedOrigin, type PlayOnOptions } from './play-on';
import type { PositionDialogProps } from './share-dialog';
import type { ShownPosition } from './use-position';

type Way = PlayOnOptions['seating'] | 'class';

const WAYS: SelectChoices<Way> = [
  ['computer', 'I do, against the computer'],
  ['alone', 'I do, on every side'],
  ['friend', 'I do, against a friend at a table'],
  ['others', 'Others do, at a table with open seats'],
  ['class', 'A class does, each against the computer'],
];

const readLevels = (): Promise<RatedLevel[]> => client.levels();

interface StartFormProps extends Omit<PlayOnOptions, 'name'> {
  readonly shown: ShownPosition;
  readonly turn: number | undefined;
}

export function StartForm({ shown, turn, seating, level }: StartFormProps): JSX.Element {
  const [typed, setTyped] = useStoredState('localStorage', 'name', '');
  const { isBusy, error, run } = useMutation();
  const account = useAccount();
  const name = account ? undefined : typed.trim() || undefined;
  return (
    <Form class="stack" onSubmit={() => run(() => playOn(shown, turn, { seating, level, name }))}>
      <div class="line">
        {!account && <TextField label="Your name" value={typed} onChange={setTyped} />}
        <button class="primary" aria-disabled={isBusy}>
          {seating === 'friend' || seating === 'others' ? 'Open the table' : 'Start the game'}
        </button>
      </div>
      <ErrorMessage text={error} />
    </Form>
  );
}

export function PlayOnDialog({ address, shown, onClose }: PositionDialogProps): JSX.Element {
  const [way, setWay] = useState<Way>('computer');
  const [level, setLevel] = useStoredState<Level>('localStorage', 'analysis.level', 'static');
  const { data: levels = [] } = useQuery(readLevels);
  const origin = unchangedOrigin(shown);
  const turn = origin && address.turn;
  const exercise = { ...NO_VARIATION, position: shown.details.position, game: origin?.id, turn, play: level };
  return (
    <Dialog title="Play on from here" onClose={onClose}>
      <Select label="Who plays" value={way} choices={WAYS} onChange={setWay} />
      {(way === 'computer' || way === 'class') && (
        <Select
          label="The computer's level"
          value={level}
          choices={levels.toSorted((a, b) => a.rating - b.rating).map((each) => [each.id, ratedName(each)])}
          onChange={setLevel}
        />
      )}
      <p class="note">
        {origin
          ? `The new game has this game's earlier turns, racks and bag${way === 'class' ? ', if this one is over' : ''}.`
          : 'The tiles that the position does not give are drawn at random.'}
        {way === 'class' && ' Each pupil gets a game of their own. The link shows no moves, but the game has Hint.'}
      </p>
      {way === 'class' ? (
        <SharedLink label="Link for the class" route={linkTo(exercise)} />
      ) : (
        <StartForm shown={shown} turn={turn} seating={way} level={level} />
      )}
    </Dialog>
  );
}
