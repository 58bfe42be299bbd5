/** Takes the turns of a JSON game through the rules. */
import { secureRandom, seededRandom } from '../../core/random';
import { sameOrder, sameTiles } from '../../core/tiles';
import { chargeTime, nextTimeout } from '../../rules/clock';
import { endingByPlay, endingByRuling, timePenalties } from '../../rules/ending';
import { applyAction, type Action } from '../../rules/moves/actions';
import type { Setup } from '../../rules/setup';
import { isRuling, isTurn } from '../../rules/state/events';
import { andThen, appendEvents, replay, type Outcome } from '../../rules/state/replay';
import type { JsonPath, JsonSource } from '../../util/json-source';
import { parseTiles, parseWordPlay, parseWords } from '../notation';
import type { JsonGame, JsonTurn } from './schema';

function withBagOrder(source: JsonSource, path: JsonPath, game: Outcome, order: string | undefined): Outcome {
  if (order === undefined) return game;
  const { setup, bag: before } = game.state;
  const bag = source.at(path, () => parseTiles('it', setup.tileSet, order));
  if (!sameTiles(bag, before))
    throw source.errorAt(path, 'these are not the tiles that the turns so far leave in the bag.');
  if (sameOrder(bag, before)) return game;
  const last = game.events.at(-1);
  if (last?.type !== 'exchange' || last.recorded) return appendEvents(game, [{ type: 'shuffle', bag }]);
  // The exchange was replayed with a shuffle of its own. Keeping both would double the size of such a game.
  const event = { ...last, bag };
  const turns = game.state.turns.map((turn) => (turn.event === last ? { ...turn, event } : turn));
  return { events: game.events.with(-1, event), state: { ...game.state, bag, turns } };
}

/** Gives undefined for a turn that only the rules make. */
function actionOf({ tileSet }: Setup, turn: JsonTurn): Action | undefined {
  if ('word' in turn) return { type: 'play', request: parseWordPlay(tileSet, turn, { caseCounts: true }) };
  if ('tiles' in turn) return { type: 'exchange', tiles: parseTiles('tiles', tileSet, turn.tiles) };
  if (turn.type === 'withdrawn') return { type: 'challenge' };
  if (turn.type === 'challenge-failed')
    return { type: 'challenge', words: turn.words && parseWords(tileSet, turn.words) };
  return turn.type === 'pass' || turn.type === 'resign' ? { type: turn.type } : undefined;
}

/** A record need not show the pass that accepted a play which went out. */
function withOutPlayAccepted(game: Outcome): Outcome {
  return appendEvents(game, endingByPlay(game.state));
}

/** Carries out a recorded turn, unless the rules have made it already. `index` is its place in the history. */
function replayTurn(source: JsonSource, path: JsonPath, before: Outcome, turn: JsonTurn, index: number): Outcome {
  const actor = turn.type === 'withdrawn' ? turn.challenger : turn.seat;
  if (actor >= before.state.seats.length) throw source.errorAt(path, 'no such seat.');
  const random = seededRandom(secureRandom(2 ** 32));
  const ordered = withBagOrder(source, [...path, 'bag'], before, turn.bag);
  const game = andThen(ordered, (state) => chargeTime(state, turn.ms ?? 0, random));
  if (game.state.turns.length > index) return game;

  const action = source.at(path, () => actionOf(game.state.setup, turn));
  if (!action) return withOutPlayAccepted(game);
  // The record says how its words were judged, since the list may have changed since.
  const isWord = (): boolean => turn.type === 'play' || turn.type === 'challenge-failed';
  return source.at(path, () => andThen(game, (state) => applyAction(state, actor, action, { isWord, random })));
}

/** Earlier versions charged a minute for the millisecond in which a flag fell. Where a file shows that, it stands. */
function withRecordedPenalties(game: Outcome, turns: readonly JsonTurn[]): Outcome {
  const { events, state } = game;
  const penalties = timePenalties(state, Infinity);
  const recorded = turns.filter(({ type }) => type === 'time-penalty');
  const figuresOf = (list: readonly { seat: number; score: number }[]): string =>
    list.map(({ seat, score }) => `${seat} ${score}`).join();
  if (penalties.length === 0 || figuresOf(penalties) !== figuresOf(recorded)) return game;
  const start = 1 + events.findLastIndex(({ type }) => !['time-penalty', 'end-rack', 'finish'].includes(type));
  const rest = events.slice(start).filter(({ type }) => type !== 'time-penalty');
  return replay(state.setup, [...events.slice(0, start), ...penalties, ...rest]);
}

function checkTurn(source: JsonSource, path: JsonPath, { state }: Outcome, turn: JsonTurn, index: number): void {
  const made = state.turns.at(index)?.event;
  if (!made) throw source.errorAt(path, `the rules give no ${turn.type} at this point of the game.`);
  if (made.type !== turn.type || made.seat !== turn.seat || made.score !== turn.score) {
    throw source.errorAt(path, `by the rules, this turn is seat ${made.seat}'s ${made.type} for ${made.score}.`);
  }
}

/** No turn lasts past its timeout, and no time passes in a game without one. */
function rulingMs({ state }: Outcome, ms = 0): number {
  return Math.min(ms, nextTimeout(state)?.inMs ?? 0);
}

export function replayTurns(source: JsonSource, opened: Outcome, { turns, bag, result }: JsonGame): Outcome {
  let game = opened;
  let historyLength = opened.events.filter((event) => isTurn(event) && event.recorded).length;
  turns.forEach((turn, index) => {
    const path = ['turns', index];
    const before = game;
    game = replayTurn(source, path, before, turn, historyLength);
    if (game.state.result && !before.state.result) game = withRecordedPenalties(game, turns);
    const wasChallenged = game.events.slice(before.events.length).some(({ type }) => type === 'challenge-failed');
    if (!wasChallenged) checkTurn(source, path, game, turn, historyLength++);
  });
  if (!isRuling(result)) return withBagOrder(source, ['bag'], result ? withOutPlayAccepted(game) : game, bag);
  game = withBagOrder(source, ['bag'], game, bag);
  return game.state.result ? game : appendEvents(game, endingByRuling(game.state, result, rulingMs(game, result.ms)));
}
