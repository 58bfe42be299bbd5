/** Checks what a request for a game says of its table. */
import type { RuleChoices } from '../../rules/presets';
import { parseOption } from '../../util/options';
import { invalidField } from '../../util/refusal';
import type { TableSettings } from '../games/game';
import { minSeatsOption } from '../games/options';
import type { RequestedSeat } from '../games/seating';
import { checkedLine } from '../players/player';
import { hashJoinCode } from './join-code';

export interface TableOptions {
  readonly listed?: boolean;
  readonly joinCode?: string;
  readonly minSeats?: number;
  readonly randomOrder?: boolean;
  readonly rated?: boolean;
  readonly fairPlay?: boolean;
}

type Request = TableOptions & { readonly rules: RuleChoices; readonly seed?: number; readonly bag?: unknown };

const RATED_SEATS = 2;

function requireUnknownDraw({ seed, bag }: Request, table: string): void {
  if ((seed ?? bag) === undefined) return;
  throw invalidField(seed === undefined ? 'bag' : 'seed', `cannot be given for ${table}: you would know the draws`);
}

function requireRatable(request: Request, seats: readonly RequestedSeat[]): void {
  if (seats.length !== RATED_SEATS || seats.some(({ kind }) => kind === 'computer')) {
    throw invalidField('rated', 'is only for a table of two seats, with no computer');
  }
  if (request.minSeats === 1) throw invalidField('minSeats', `must be ${RATED_SEATS} at a rated table`);
  if (request.fairPlay === false) throw invalidField('fairPlay', 'is always on at a rated table');
  requireUnknownDraw(request, 'a rated table');
}

/** Undefined for a game with no open seat. */
export function tableFor(
  request: Request,
  seats: readonly RequestedSeat[],
  maxCodeLength: number,
): TableSettings | undefined {
  const { listed = false, joinCode, randomOrder = false, rated, rules } = request;
  const minSeats = parseOption('minSeats', minSeatsOption(seats.length), request.minSeats);
  if (!seats.some(({ kind }) => kind === 'open')) {
    const asked = (['listed', 'joinCode', 'rated', 'fairPlay'] as const).find(
      (name) => (request[name] ?? false) !== false,
    );
    if (asked) throw invalidField(asked, 'is only for a game with an open seat');
    return undefined;
  }
  if (listed) requireUnknownDraw(request, 'a listed table');
  if (rated) requireRatable(request, seats);
  const joinCodeHash =
    joinCode === undefined ? undefined : hashJoinCode(checkedLine('joinCode', joinCode, maxCodeLength));
  return { listed, joinCodeHash, minSeats, randomOrder, rated, fairPlay: request.fairPlay ?? rated, rules };
}
