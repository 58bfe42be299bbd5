/** How far back an undo goes, and what it adds to the log. */
import { forgetRacks } from '../../records/manual-deal';
import { isAdjustment, isMove, type RulesEvent } from '../../rules/state/events';
import { replay } from '../../rules/state/replay';
import { Refusal } from '../../util/refusal';
import { may } from '../access/policy';
import type { Game, LoggedEvent } from '../games/game';
import type { Caller } from '../players/player';

/** The seat that chose this event, unless the rules or the clock made it. */
function actorOf(event: RulesEvent): number | undefined {
  if (event.type === 'withdrawn' || event.type === 'challenge-failed') return event.challenger;
  if (event.type === 'resign') return event.reason ? undefined : event.seat;
  return isMove(event) && event.type !== 'challenge-lost' && 'seat' in event ? event.seat : undefined;
}

/** A person's last act here. The turns of an imported record are nobody's to take back. */
function lastOwnAct({ events, seats }: Game): number {
  return events.findLastIndex((event) => {
    const actor = actorOf(event);
    return actor !== undefined && seats[actor].kind === 'human' && !('recorded' in event && event.recorded);
  });
}

/** What the scorekeeper entered last: a move, a challenge, a resignation or the racks at the end. */
function lastEntry({ events, state }: Game): number {
  const isEnding = ({ type }: RulesEvent): boolean => ['redeal', 'time-penalty', 'end-rack', 'finish'].includes(type);
  const { reason = 'resignation' } = state.result ?? {};
  if (reason !== 'resignation' && reason !== 'challenge') return events.findLastIndex((event) => !isEnding(event)) + 1;
  // A file may give the points of a failed challenge, and not its challenger.
  const isBareChallenge = (event: RulesEvent, index: number): boolean =>
    isAdjustment(event) &&
    !isEnding(event) &&
    events.findLast(({ type }, earlier) => earlier < index && type !== 'redeal')?.type !== 'challenge-failed';
  return events.findLastIndex((event, index) => actorOf(event) !== undefined || isBareChallenge(event, index));
}

/** How many of the rules' events an undo would leave. The time that a turn took goes back with it. */
function keptCount(game: Game): number | undefined {
  let count = game.manual ? lastEntry(game) : lastOwnAct(game);
  if (count < 0) return undefined;
  while (game.events[count - 1].type === (game.manual ? 'redeal' : 'elapsed')) count--;
  return count;
}

export function canUndo(game: Game, caller: Caller): boolean {
  return may(caller, game, 'undo') && keptCount(game) !== undefined;
}

export function undoEvents(game: Game, uptime: number): LoggedEvent[] {
  const eventCount = keptCount(game);
  if (eventCount === undefined) throw new Refusal('nothing-to-undo', 'You have no turn here to take back.');
  const { state } = replay(game.state.setup, game.events.slice(0, eventCount));
  return [
    { type: 'undone', eventCount, turnCount: state.turns.length, version: game.version + 1 },
    ...(game.manual
      ? forgetRacks(state).events
      : [{ type: 'clock-resumed', clockZero: uptime - state.elapsedMs } as const]),
  ];
}
