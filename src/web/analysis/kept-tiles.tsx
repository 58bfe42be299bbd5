import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { Game, InferenceAnalysis, PositionDetails, WordAt } from '../../client/api';
import { isSameSquare } from '../../client/squares';
import { BLANK_TILE } from '../../client/tiles';
import { plainWord, spellTiles, tilesText } from '../../client/wording';
import { client } from '../connection';
import { useQuery } from '../requests';
import { ErrorMessage, Form, TextField } from '../ui/controls';
import { useStable } from '../use-stable';
import { visit, type Address } from './address';
import { parseMove } from './notation';
import { chanceOfHolding } from './tile-pool';
import type { ShownPosition } from './use-position';

const INFERENCE_MS = 500;
const TILES_SHOWN = 6;
const LEAVES_SHOWN = 3;
/** A tile is called unlikely at this share of its chance by the draw alone, or less. */
const UNLIKELY_SHARE = 1 / 3;

const tileName = (tile: string): string => (tile === BLANK_TILE ? 'blank' : tile);
const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

/** The opponent's play, if it was the last move, with a dot for each tile that it played through. */
function lastPlayIn({ lastPlay, toMove, scorelessInARow }: Game): WordAt | undefined {
  if (!lastPlay?.words || lastPlay.seat === toMove || scorelessInARow > 0) return undefined;
  const [{ row, col, direction, length }] = lastPlay.words;
  const letters = Array.from({ length }, (_, step) => {
    const square = direction === 'across' ? { row, col: col + step } : { row: row + step, col };
    return lastPlay.tiles?.find((tile) => isSameSquare(tile, square))?.letter ?? '.';
  });
  return { at: lastPlay.at ?? '', word: spellTiles(letters) };
}

function Inference({ details, answer }: { details: PositionDetails; answer: InferenceAnalysis }): JSX.Element {
  const size = answer.leaves.at(0)?.leave.length ?? 0;
  if (size === 0) return <p>It used every tile, so nothing was kept.</p>;
  const tiles = Object.keys(details.unseen).map((tile) => ({
    tile,
    inferred: answer.tiles.find((each) => each.tile === tile)?.probability ?? 0,
    byChance: chanceOfHolding(details, tile, size),
  }));
  const likeliest = tiles.toSorted((a, b) => b.inferred - a.inferred).slice(0, TILES_SHOWN);
  const unlikely = tiles
    .filter(({ inferred, byChance }) => inferred <= UNLIKELY_SHARE * byChance)
    .sort((a, b) => b.byChance - b.inferred - (a.byChance - a.inferred))
    .slice(0, TILES_SHOWN);
  const row = (name: string, figure: 'inferred' | 'byChance'): JSX.Element => (
    <tr>
      <th scope="row">{name}</th>
      {likeliest.map((each) => (
        <td key={each.tile}>{percent(each[figure])}</td>
      ))}
    </tr>
  );
  return (
    <>
      <table class="kept" aria-label="The chance that each tile was kept">
        <tbody>
          <tr>
            <th scope="row">Tile</th>
            {likeliest.map(({ tile }) => (
              <th key={tile} scope="col">
                {tile}
              </th>
            ))}
          </tr>
          {row('Kept', 'inferred')}
          {row('By luck', 'byChance')}
        </tbody>
      </table>
      <p class="note">
        Likeliest leaves: {answer.leaves.map(({ leave }) => tilesText(leave)).join(', ')}.
        {unlikely.length > 0 && ` Probably not kept: ${unlikely.map(({ tile }) => tileName(tile)).join(', ')}.`}
      </p>
    </>
  );
}

function LastPlayForm({ address }: { address: Address }): JSX.Element {
  const [typed, setTyped] = useState(address.last ?? '');
  return (
    <Form class="line" onSubmit={() => visit({ ...address, last: typed.trim() || undefined })}>
      <TextField
        label="The last play, with a dot for each older tile"
        hint="8D CR.NE"
        isExact
        value={typed}
        onChange={setTyped}
      />
      <button>Infer</button>
    </Form>
  );
}

/** What the last play suggests that its player kept. */
export function KeptTiles({ address, shown }: { address: Address; shown: ShownPosition }): JSX.Element {
  const { request, details, origin } = shown;
  const isAtStart = details.line.length === 0;
  const { at = '', word = '' } = parseMove(address.last ?? '');
  const given = origin ? lastPlayIn(origin) : address.last === undefined ? undefined : { at, word };
  const lastPlay = useStable(isAtStart ? given : undefined);
  const infer = async (signal: AbortSignal): Promise<{ play: WordAt; answer: InferenceAnalysis } | null> => {
    const { inference } = lastPlay ? await client.position({ ...request, lastPlay }) : details;
    if (!inference) return null;
    const timeMs = Math.min(INFERENCE_MS, (await client.limits()).searchMs);
    const answer = await client.inference({ ...inference, timeMs, limit: LEAVES_SHOWN }, signal);
    return { play: inference.move, answer };
  };
  const { data, error, isCurrent } = useQuery(useCallback(infer, [request, details, lastPlay]));
  const found = isCurrent ? data : undefined;
  const isAsked = isAtStart && !origin;
  return (
    <section class="card stack" aria-label="What was kept">
      <h2>What {found ? plainWord(found.play.word) : 'the last play'} kept</h2>
      {isAsked && <LastPlayForm key={address.last} address={address} />}
      <ErrorMessage text={error} />
      {!isCurrent && <p class="note">Thinking…</p>}
      {found === null && !isAsked && <p class="note">The last move was no play of an opponent's.</p>}
      {found && <Inference details={details} answer={found.answer} />}
    </section>
  );
}
