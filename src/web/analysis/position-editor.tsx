import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { Layout, Lexicon, PositionDetails, PositionDetailsRequest } from '../../client/api';
import { spellTiles } from '../../client/wording';
import { cursorSquare } from '../board/gestures';
import { ZoomButton } from '../board/zoom-button';
import { client } from '../connection';
import { GameLayout } from '../game/game-layout';
import { useMutation, useQuery } from '../requests';
import { useStoredState } from '../storage';
import { Button, ErrorMessage, Form, Select, TextField, Title } from '../ui/controls';
import { useStable } from '../use-stable';
import { NO_VARIATION, visit } from './address';
import { fittedTo, type Editing } from './editing';
import { EditorBoard } from './editor-board';
import { PasteForm } from './paste-form';
import { PositionWarnings } from './position-warnings';
import { longTileHelp } from './rack-form';

/** What has been set up so far. It outlasts a reload. */
interface Sheet {
  /** The position that it began as. */
  readonly from: string;
  /** What gives the word list, the premiums and the rules. */
  readonly base: Pick<PositionDetailsRequest, 'position' | 'lexicon' | 'layout'>;
  readonly editing: Editing;
  readonly seats: readonly { readonly rack: string; readonly score: string }[];
}

const readChoices = (): Promise<[Lexicon[], Layout[]]> => Promise.all([client.lexicons(), client.layouts()]);

function sheetOf(details: PositionDetails, isNew: boolean): Sheet {
  const { position, lexicon, board, seats } = details;
  return {
    from: position,
    base: isNew ? { lexicon } : { position },
    editing: { board, spot: cursorSquare(details, {}), direction: 'across' },
    seats: seats.map(({ rack, score }) => ({ rack: spellTiles(rack), score: String(score) })),
  };
}

function readScore(text: string): number {
  if (!/^([+-]?\d{1,9})?$/.test(text.trim())) throw new Error(`A score is a whole number, not "${text}".`);
  return Number(text);
}

function check({
  base,
  editing,
  seats,
}: Pick<Sheet, 'base' | 'seats'> & { editing: Pick<Editing, 'board'> }): Promise<PositionDetails> {
  const scores = seats.map(({ score }) => readScore(score));
  return client.position({ ...base, board: editing.board, racks: seats.map(({ rack }) => rack), scores });
}

/** Sets a position up by hand, starting from `start`. A new one takes its board and rules from its word list. */
export function PositionEditor({ start, isNew }: { start: PositionDetails; isNew: boolean }): JSX.Element {
  const [kept, keep] = useStoredState<Sheet | undefined>('sessionStorage', 'analysis.sheet', undefined);
  const sheet = kept?.from === start.position ? kept : sheetOf(start, isNew);
  const [isZoomed, setZoomed] = useState(false);
  const { isBusy, error, run, setError } = useMutation();
  const { data: [lexicons, layouts] = [[], []] } = useQuery(readChoices);
  const base = useStable(sheet.base);
  const { data: game = start, error: baseError } = useQuery(useCallback(() => client.position(base), [base]));
  const editing = fittedTo(game.board, sheet.editing);
  const question = useStable({ base, editing: { board: editing.board }, seats: sheet.seats });
  const verdict = useQuery(useCallback(async () => check(question), [question]));

  const change = (changes: Partial<Sheet>): void => {
    setError(undefined);
    keep({ ...sheet, ...changes });
  };
  const layout = layouts.find((each) => JSON.stringify(each.layout) === JSON.stringify(game.layout))?.id;
  const tileSetOf = (list: string): string | undefined => lexicons.find(({ id }) => id === list)?.tileSet;
  // A line's own rules and tiles can stay only with a list for the same tiles.
  const chooseList = (lexicon: string): void => {
    const dropsLine = base.position !== undefined && tileSetOf(lexicon) !== tileSetOf(game.lexicon);
    change({ base: dropsLine ? { lexicon, layout } : { ...base, lexicon } });
  };
  const chooseBoard = (id: string): void => change({ base: { lexicon: game.lexicon, layout: id } });
  const analyse = async (): Promise<void> => visit({ ...NO_VARIATION, position: (await check(question)).position });
  const seatFields = sheet.seats.map((seat, index) => {
    const edit = (changes: Partial<typeof seat>): void =>
      change({ seats: sheet.seats.with(index, { ...seat, ...changes }) });
    const who = index === 0 ? 'Mover' : sheet.seats.length > 2 ? `Opponent ${index}` : 'Opponent';
    const hint = index === 0 ? undefined : 'If it is known';
    return (
      <div key={index} class="line rack-and-score">
        <TextField label={`${who}'s rack`} hint={hint} isExact value={seat.rack} onChange={(rack) => edit({ rack })} />
        <TextField label={`${who}'s score`} isExact value={seat.score} onChange={(score) => edit({ score })} />
      </div>
    );
  });
  return (
    <GameLayout game={game} turns={[]}>
      <div class="stage">
        <div class="standing">
          <div class="heading review-heading">
            <Title text="Set up" tab="Set up a position" isShown />
            <div class="buttons">
              <ZoomButton game={game} isZoomed={isZoomed} onZoom={setZoomed} />
              <Button kind="quiet" isOff={sheet !== kept} onClick={() => keep(undefined)}>
                Reset
              </Button>
            </div>
          </div>
          <p class="note">
            Pick a square, and type or tap tiles. Pick it again to turn the arrow. Below, give the racks or paste a CGP
            line.
          </p>
        </div>
        <EditorBoard game={game} editing={editing} onEdit={(next) => change({ editing: next })} isZoomed={isZoomed} />
      </div>
      <div class="side scrolls analysis">
        <Form class="card stack" onSubmit={() => run(analyse)}>
          {seatFields}
          <p class="note">? is a blank. {longTileHelp(game)}</p>
          <div class="line">
            <Select
              label="Word list"
              value={base.lexicon ?? game.lexicon}
              choices={lexicons.map(({ id }) => [id, id])}
              onChange={chooseList}
            />
            <Select
              label="Premiums"
              value={base.layout ?? layout ?? ''}
              choices={[
                ...(layout === undefined ? [['', 'Its own'] as const] : []),
                ...layouts.map(({ id }) => [id, id] as const),
              ]}
              onChange={chooseBoard}
            />
          </div>
          <button class="primary" aria-disabled={isBusy}>
            Analyse
          </button>
          <ErrorMessage text={error ?? baseError ?? verdict.error} />
          <PositionWarnings warnings={verdict.data?.warnings} />
        </Form>
        <PasteForm />
      </div>
    </GameLayout>
  );
}
