/** All that the analysis board shows follows from its address, so a link, a reload and Back need nothing else. */
import type { PositionDetailsRequest } from '../../client/api';
import { analysisLinkOf } from '../analysis-link';
import { goTo } from '../route';
import { parseMove } from './notation';

/** One position of the variation. Moves are in the notation of `moveNotation`. */
export interface Ply {
  /** The move that led here. The first position has none. */
  readonly move?: string;
  /** The rack that was chosen for the seat then to move. */
  readonly rack?: string;
  /** The player's own moves, to set beside the engine's. */
  readonly tries: readonly string[];
}

export interface Address {
  readonly position?: string;
  readonly lexicon?: string;
  readonly game?: string;
  readonly turn?: number;
  /** The play that led to `position`. */
  readonly last?: string;
  /** Shows the editor. */
  readonly edit?: string;
  /** Offers a game from the position against this level, and no analysis. */
  readonly play?: string;
  readonly plies: readonly Ply[];
  /** The one of them that is shown. */
  readonly at: number;
}

export const NO_VARIATION: Pick<Address, 'plies' | 'at'> = { plies: [{ tries: [] }], at: 0 };

const TEXTS = ['position', 'lexicon', 'game', 'last', 'edit', 'play'] as const;
/** Each is judged by a request of its own. */
const MAX_TRIES = 20;

/** Each `then` begins a ply, and the `rack` and each `move` that follow belong to it. */
export function parseAddress(query: string): Address {
  const fields = new URLSearchParams(query);
  const plies: { move?: string; rack?: string; tries: string[] }[] = [{ tries: [] }];
  for (const [name, value] of fields) {
    const ply = plies[plies.length - 1];
    if (name === 'then') plies.push({ move: value, tries: [] });
    if (name === 'rack') ply.rack = value;
    if (name === 'move') ply.tries = [...new Set([...ply.tries, value])].slice(-MAX_TRIES);
  }
  const count = (name: string): number | undefined => {
    const text = fields.get(name) ?? '';
    return /^\d{1,6}$/.test(text) ? Number(text) : undefined;
  };
  const texts = Object.fromEntries(TEXTS.map((name) => [name, fields.get(name) ?? undefined]));
  return { ...texts, turn: count('turn'), plies, at: Math.min(count('at') ?? Infinity, plies.length - 1) };
}

export function linkTo(address: Address): string {
  const { turn, plies, at } = address;
  return analysisLinkOf([
    ...TEXTS.map((name) => [name, address[name]] as const),
    ['turn', turn],
    ...plies.flatMap(({ move, rack, tries }) => [
      ['then', move] as const,
      ['rack', rack] as const,
      ...tries.map((each) => ['move', each] as const),
    ]),
    ['at', at === plies.length - 1 ? undefined : at],
  ]);
}

export function visit(address: Address): void {
  goTo(linkTo(address));
}

/** Asks the server for the position that is shown. */
export function requestFor({ position, lexicon, plies: [first, ...later], at }: Address): PositionDetailsRequest {
  const line = later.slice(0, at).map(({ move = '', rack }) => ({ move: parseMove(move), rack }));
  return { position, lexicon, racks: first.rack === undefined ? undefined : [first.rack], line };
}

export function withTries(address: Address, tries: readonly string[]): Address {
  const { plies, at } = address;
  return { ...address, plies: plies.with(at, { ...plies[at], tries }) };
}

/** The moves that were tried with the old rack, and those that followed, go with it. */
export function withRack(address: Address, rack: string | undefined): Address {
  const { plies, at } = address;
  return { ...address, plies: [...plies.slice(0, at), { move: plies[at].move, rack, tries: [] }] };
}

/** Steps into the first of these plies. They replace any that followed, unless those begin with the same moves. */
export function withLine(address: Address, line: readonly Ply[]): Address {
  const { plies, at } = address;
  const isKnown = line.every(({ move }, index) => plies.at(at + 1 + index)?.move === move);
  return { ...address, plies: isKnown ? plies : [...plies.slice(0, at + 1), ...line], at: at + 1 };
}
