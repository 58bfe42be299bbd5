/** A scorekeeper who enters each act of a random game must end with that game, and be able to take each back. */
import fc from 'fast-check';
import { gameFromLog, withChange, withEvents, type Game } from '../../../src/app/games/game';
import { undoEvents } from '../../../src/app/moves/undo';
import { seededRandom, type Random } from '../../../src/core/random';
import { sameTiles } from '../../../src/core/tiles';
import { isWord } from '../../../src/lexicon/lexicon';
import { finishManualGame } from '../../../src/records/manual-ending';
import { applyManualAction, type ManualAction } from '../../../src/records/manual-turn';
import { applyAction, needsTheTurn, type Action } from '../../../src/rules/moves/actions';
import { positionOf, allTiles, type GameState } from '../../../src/rules/state/state';
import { attempt, Refusal } from '../../../src/util/refusal';
import { gamePlans, playRandomGame, randomAction, type Plan } from '../../support/random-games';
import { read, write } from '../../support/records';
import { english } from '../../support/table';

const standingOf = ({ board, seats, bag, turns, result, toMove }: GameState) => ({
  board,
  seats: seats.map(({ score, rack, out }) => [score, rack.length, out]),
  bagCount: bag.length,
  totals: turns.map(({ total }) => total),
  ending: result ?? toMove,
});

const challengesOf = ({ failedChallenges, openPlay, seats, turns }: GameState) => ({
  failed: failedChallenges.map(({ turn, challenger }) => [turn, challenger]),
  isOpen: openPlay !== null,
  owed: seats.map(({ turnsToLose }) => turnsToLose),
  lost: turns.filter(({ event }) => event.type === 'challenge-lost').map(({ number }) => number),
});

function asEntered(action: Action, rack: readonly number[], random: Random): ManualAction {
  if (!needsTheTurn(action) || random(2) === 0) return action;
  const isCounted = action.type === 'exchange' && random(2) === 0;
  return isCounted ? { type: 'exchange', tiles: [], count: action.tiles.length, rack } : { ...action, rack };
}

/** Gives the real game's last state, and the manual game after each entry. */
function keepScore(plan: Plan): { real: GameState; versions: Game[] } {
  const random = seededRandom(plan.seed);
  const context = { isWord: (word) => isWord(english, word), random };
  let real = playRandomGame({ ...plan, steps: 0, rules: { ...plan.rules, clock: null, idleLimitMs: null } }).state;
  const seats = real.seats.map((_, seat) => ({ kind: 'human', name: `P${seat}`, playerId: 'me' }) as const);
  const facts = { ownerId: 'me', lexicon: english, setup: real.setup, seats, fixedDraw: false, comments: [] };
  const versions = [
    gameFromLog({ id: 'id', version: 1, createdAt: 0, storedBytes: 0 }, [
      { type: 'created', ...facts, manual: true },
      { type: 'start', position: { ...positionOf(real), named: seats.map(() => []) } },
    ]),
  ];
  const enter = (step: (state: GameState) => Pick<Game, 'events'>) =>
    versions.push(withChange(versions.at(-1)!, step(versions.at(-1)!.state).events, 0, 0));

  for (let step = 0; step < plan.steps && real.status === 'active'; step++) {
    const [action, seat] = [randomAction(real, random), real.toMove];
    const isLateChallenge = action.type === 'challenge' && real.turns.at(-1)?.event.type !== 'play';
    const isAfterLastPlay = real.finisher !== null && action.type !== 'challenge';
    if (isLateChallenge || isAfterLastPlay) continue;
    const next = attempt(() => applyAction(real, seat, action, context));
    if (next instanceof Refusal) continue;
    enter((state) => applyManualAction(state, seat, asEntered(action, real.seats[seat].rack, random), context));
    real = next.state;
  }
  if (real.result && !versions.at(-1)!.state.result) {
    const racks = real.seats.map(({ rack }) => rack);
    enter((state) => finishManualGame(state, racks, undefined, random));
  }
  return { real, versions };
}

const check = (numRuns: number, property: (kept: ReturnType<typeof keepScore>) => void) =>
  fc.assert(
    fc.property(gamePlans, (plan) => property(keepScore(plan))),
    { numRuns },
  );
const RUNS = 25;

test('it has the board, the scores and the tiles of the game that it follows', () => {
  check(RUNS, ({ real, versions }) => {
    const { state } = versions.at(-1)!;
    expect(standingOf(state)).toEqual(standingOf(real));
    expect(sameTiles(allTiles(state), allTiles(real))).toBe(true);
  });
});

test('its files open as the same game', () => {
  check(RUNS, ({ versions }) => {
    const game = { ...versions.at(-1)!, seats: versions[0].seats.map(() => ({ kind: 'human' as const })) };
    const { record } = read(write(game, 'json'));
    expect([record.manual, standingOf(record.state)]).toEqual([true, standingOf(game.state)]);
    expect(challengesOf(record.state)).toEqual(challengesOf(game.state));
    const { board, seats } = read(write(game, 'gcg')).record.state;
    expect([board, seats.map(({ score }) => score)]).toEqual([
      game.state.board,
      game.state.seats.map(({ score }) => score),
    ]);
  });
});

test('each undo takes back one entry, whether the log is read at once or change by change', () => {
  check(RUNS, ({ versions }) => {
    const last = versions.at(-1)!;
    const added: ReturnType<typeof undoEvents> = [];
    let game = last;
    for (const earlier of versions.slice(0, -1).reverse()) {
      const events = undoEvents(game, 0);
      added.push(...events);
      game = withChange(game, events, 0, 0);
      expect(game.state).toEqual(earlier.state);
    }
    expect(withEvents(last, added).state).toEqual(game.state);
    expect(() => undoEvents(game, 0)).toThrow('no turn here to take back');
  });
});
