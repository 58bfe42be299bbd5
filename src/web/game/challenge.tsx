import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game, Rules, Turn, Update } from '../../client/api';
import type { LoadedState } from '../../client/live-game';
import { myChallengers } from '../../client/seats';
import { nameOf, PAUSED, plainWord, wordsText } from '../../client/wording';
import { client } from '../connection';
import { Button, Checkbox, Select, type SelectChoices } from '../ui/controls';
import { Dialog } from '../ui/dialog';
import { SeatChoice } from './seat-choice';
import { ChallengeTimer } from './timers';

interface ChallengeProps {
  readonly state: LoadedState;
  readonly isBusy: boolean;
  readonly send: (request: () => Promise<Update>) => void;
  /** Tells why the button is grey. */
  readonly onRefuse: (reason: string) => void;
}

interface DialogProps extends Pick<ChallengeProps, 'state' | 'send'> {
  readonly play: Turn;
  readonly onClose: () => void;
}

const WHEN_TO_CHALLENGE = "You may challenge another's play, until the next turn is taken.";

/** In a manual game, the players may have gone by another word list. */
const RULINGS: SelectChoices<'list' | 'stands' | 'off'> = [
  ['list', 'Let the word list rule'],
  ['stands', 'The play stands'],
  ['off', 'The play comes off'],
];

function costOfFailure(game: Game, play: Turn, challenger: number, wordCount: number): string {
  const [player, doubter] = [nameOf(game, play.seat), nameOf(game, challenger)];
  const costs: Record<Rules['challengePenalty'], string> = {
    none: 'the challenge costs nothing',
    'lose-turn': `${doubter} loses a turn`,
    'five-points': `${player} gains 5 points`,
    'ten-points': `${player} gains 10 points`,
    'five-per-word': `${player} gains ${5 * wordCount} points`,
    'minus-ten': `${doubter} loses 10 points`,
    'lose-game': `${doubter} loses the game`,
  };
  return costs[game.rules.challengePenalty];
}

function stakesText(game: Game, play: Turn, challenger: number, wordCount: number): string {
  const isFatal = game.rules.challengePenalty === 'lose-game';
  const gain = `${nameOf(game, play.seat)} ${isFatal ? 'loses the game' : `takes the tiles back and loses ${play.score} points`}`;
  const doubt = wordCount > 1 ? 'any of them is not a word' : 'it is not a word';
  return `If ${doubt}, ${gain}. Otherwise ${costOfFailure(game, play, challenger, wordCount)}.`;
}

function ChallengeDialog({ state, play, send, onClose }: DialogProps): JSX.Element {
  const { game } = state;
  const formed = [...new Set(play.words?.map(({ word }) => word.toUpperCase()))];
  const [spared, setSpared] = useState<readonly string[]>([]);
  const [chosen, setChosen] = useState(game.toMove);
  const [ruling, setRuling] = useState(RULINGS[0][0]);
  const valid = ruling === 'list' ? undefined : ruling === 'stands';
  // The game may move on while this is open, and the next play is not the one in doubt.
  const seats = game.lastPlay?.number === play.number ? myChallengers(game) : [];
  const seat = seats.find((each) => each === chosen) ?? seats.at(0);
  const words = formed.filter((word) => !spared.includes(word));
  const challenge = (): void => {
    onClose();
    send(() => client.challenge(game.id, { seat, words, valid, expectedVersion: game.version }));
  };
  const doubt = (word: string, isDoubted: boolean): void =>
    setSpared(isDoubted ? spared.filter((other) => other !== word) : [...spared, word]);
  return (
    <Dialog title={`Challenge ${wordsText(formed)}?`} onClose={onClose}>
      {seat === undefined ? (
        <p role="alert">{game.paused ? PAUSED : 'It is too late: the game has moved on.'}</p>
      ) : (
        <>
          <SeatChoice label="Who challenges" game={game} seats={seats} seat={seat} onChoose={setChosen} />
          {formed.length > 1 &&
            formed.map((word) => (
              <Checkbox
                key={word}
                label={plainWord(word)}
                value={words.includes(word)}
                onChange={(is) => doubt(word, is)}
              />
            ))}
          {game.manual && <Select label="Ruling" value={ruling} choices={RULINGS} onChange={setRuling} />}
          <p>
            {words.length > 0 ? stakesText(game, play, seat, words.length) : 'Choose the words that you doubt.'}
            <ChallengeTimer state={state} />
          </p>
        </>
      )}
      <div class="buttons end">
        <Button onClick={onClose}>Cancel</Button>
        <Button kind="danger" isOff={seat === undefined || words.length === 0} onClick={challenge}>
          Challenge
        </Button>
      </div>
    </Dialog>
  );
}

export function ChallengeButton({ state, isBusy, send, onRefuse }: ChallengeProps): JSX.Element | null {
  const { game } = state;
  const [play, setPlay] = useState<Turn | null>(null);
  if (game.rules.invalidWord !== 'challenge' || game.seats.length < 2) return null;
  const isOpen = myChallengers(game).length > 0;
  return (
    <>
      <Button
        isOff={isBusy || !isOpen}
        onClick={() => setPlay(game.lastPlay)}
        onOffClick={() => isOpen || onRefuse(game.paused ? PAUSED : WHEN_TO_CHALLENGE)}
      >
        Challenge
      </Button>
      {play && <ChallengeDialog state={state} play={play} send={send} onClose={() => setPlay(null)} />}
    </>
  );
}
