import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../../client/api';
import { nameOf } from '../../client/wording';
import { ChallengeButton } from '../game/challenge';
import type { GameProps } from '../game/use-live-game';
import { usePreview, type Preview } from '../game/use-preview';
import { Button, classes, EXACT, Form } from '../ui/controls';
import { readEntry, type Entry } from './entry';
import { EntryBoard } from './entry-board';
import { ExchangeCountDialog } from './exchange-count-dialog';
import { FinishDialog } from './finish-dialog';
import { Keypad } from './keypad';
import { tapDelete, tapSquare, tapTile, withRack } from './taps';
import { HOW_TO_ENTER, tilesToSend, useEntry } from './use-entry';
import { layWord } from './written-word';

function promptFor(game: Game, entry: Entry, { text, score }: Preview): string {
  if (entry.kind === 'play') {
    const isMiscounted = entry.score !== undefined && score !== undefined && entry.score !== score;
    return isMiscounted
      ? `${text ?? ''}, but ${entry.score} will stand.`
      : (text ?? 'Now the word. Tap the square again to turn it.');
  }
  if (entry.kind === 'exchange') return 'Give the tiles that were exchanged, or how many.';
  if (game.outPlayWaits) return 'That play ends the game, unless it is challenged. Enter counts the racks.';
  if (entry.kind === 'unreadable') return HOW_TO_ENTER;
  if (entry.kind !== 'rack') return 'Enter sends it.';
  return entry.rack === ''
    ? 'Type the move, or tap its first square. The rack may go first.'
    : 'After the rack, give the square.';
}

/** The board, and the line in which the scorekeeper enters a turn. Keys and taps both edit that line. */
export function EntryControls({ isZoomed, ...props }: GameProps & { isZoomed: boolean }): JSX.Element {
  const { state } = props;
  const { game } = state;
  const [asking, setAsking] = useState<'exchange' | 'end'>();
  const { line, setLine, error, setError, enter, send } = useEntry(props, () => setAsking('end'));
  const field = useRef<HTMLInputElement>(null);
  const entry = readEntry(line);
  const play = entry.kind === 'play' ? entry : undefined;
  const laid = play && layWord(game, play.at, play.word);
  const preview = usePreview(game, laid && !laid.fault ? tilesToSend(laid.tiles) : [], entry.rack || undefined);
  // On a phone the focus would bring up a keyboard, over the board.
  const toField = (): void => {
    if (matchMedia('(pointer: fine)').matches && !document.querySelector('dialog'))
      field.current?.focus({ preventScroll: true });
  };
  useLayoutEffect(toField, []);
  // On a short phone the turn takes the whole screen, so the page's bar scrolls away.
  useLayoutEffect(() => document.querySelector('.entry-controls')?.scrollIntoView({ block: 'nearest' }), []);
  // Taps add to the end of the line, which must stay in sight.
  useLayoutEffect(() => {
    if (field.current !== document.activeElement) field.current?.scrollTo(field.current.scrollWidth, 0);
  }, [line]);
  const thenToField = (): void => void setTimeout(toField);
  const edit = (next: string): void => {
    setLine(next);
    thenToField();
  };
  const enterNow = (entered: string): void => {
    enter(entered);
    thenToField();
  };
  const close = (): void => {
    setAsking(undefined);
    thenToField();
  };
  const score = play?.score ?? preview.score;
  return (
    <div class="in-hand">
      <EntryBoard
        game={game}
        isZoomed={isZoomed}
        laid={laid}
        direction={play?.at.direction}
        onTap={(square) => edit(tapSquare(game, line, square))}
      />
      <div class="hand entry-controls">
        <p class={classes({ verdict: true, problem: error, scored: preview.score !== undefined })} role="status">
          {error ?? laid?.fault ?? promptFor(game, entry, preview)}
        </p>
        <Form class="line" onSubmit={() => enterNow(line)}>
          <label class="field">
            <span class="spoken">Move of {nameOf(game, game.toMove ?? 0)}</span>
            <input
              ref={field}
              type="text"
              {...EXACT}
              autocomplete="off"
              enterkeyhint="send"
              placeholder={`${nameOf(game, game.toMove ?? 0)}: 8D CRANE`}
              value={line}
              onInput={({ currentTarget }) => setLine(currentTarget.value)}
              onKeyDown={({ key }) => key === 'Escape' && setLine('')}
            />
          </label>
          <button class="primary">Enter{score !== undefined && ` ${score}`}</button>
        </Form>
        <Keypad game={game} onTile={(tile) => edit(tapTile(game, line, tile))} onDelete={() => edit(tapDelete(line))} />
        <div class="buttons turn">
          <Button isOff={!game.canUndo} onClick={() => enterNow('undo')}>
            Undo
          </Button>
          <Button onClick={() => setAsking('exchange')}>Exchange</Button>
          <Button onClick={() => enterNow(withRack(line, 'pass'))}>Pass</Button>
          <ChallengeButton
            state={state}
            isBusy={false}
            send={(request) => {
              send(request);
              thenToField();
            }}
            onRefuse={setError}
          />
          <Button label="End the game" onClick={() => setAsking('end')}>
            End
          </Button>
        </div>
      </div>
      {asking === 'exchange' && (
        <ExchangeCountDialog
          most={game.rackSize}
          onChoose={(count) => (count ? enterNow : edit)(withRack(line, `exchange ${count ?? ''}`))}
          onClose={close}
        />
      )}
      {asking === 'end' && <FinishDialog {...props} onClose={close} />}
    </div>
  );
}
