import fc from 'fast-check';
import { EMPTY } from '../../src/core/board';
import { countTiles, rackTileOf } from '../../src/core/tiles';
import { replay } from '../../src/rules/replay';
import type { GameState } from '../../src/rules/state';
import { sightOfSeat, viewGame, viewTurn } from '../../src/rules/view';
import { gamePlans, playRandomGame } from '../support/random-games';
import { Table } from '../support/table';

const allTiles = ({ board, bag, seats }: GameState) =>
  countTiles([...board.filter((tile) => tile !== EMPTY).map(rackTileOf), ...bag, ...seats.flatMap(({ rack }) => rack)]);

function deepFreeze(value: unknown) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
}

test('in any game, tiles are conserved, scores add up, no state is altered, and the stored log replays', () => {
  const seen = new Set<string>();
  fc.assert(
    fc.property(gamePlans, (plan) => {
      const atStart = allTiles(playRandomGame({ ...plan, steps: 0 }).state);
      const { events, state } = playRandomGame(plan, ({ state: now }) => {
        deepFreeze(now);
        const sums = now.seats.map((_, seat) =>
          now.turns.reduce((sum, { event }) => sum + (event.seat === seat ? event.score : 0), 0),
        );
        expect([allTiles(now), now.seats.map(({ score }) => score)]).toEqual([atStart, sums]);
      });
      expect(replay(state.setup, JSON.parse(JSON.stringify(events))).state).toEqual(state);
      for (const event of events) seen.add(event.type === 'finish' ? event.result.reason : event.type);
    }),
    { numRuns: 150 },
  );
  const kinds = 'start play exchange pass forfeit resign shuffle end-rack out bag-empty stalemate resignation';
  expect([...seen].sort()).toEqual(kinds.split(' ').sort());
});

test("two games that differ only in the other seat's tiles and the bag's order look the same", () => {
  const seenBySeatOne = (rack: string, bag: string, returned: string, phony: string) => {
    const table = new Table({ racks: [rack, 'AEIOUST'], bag, rules: { invalidWord: 'forfeit' } });
    table.play('8G JOG');
    table.pass();
    table.exchange(returned);
    table.pass();
    table.play(phony);
    const sight = sightOfSeat(1);
    return [viewGame(table.state, sight), table.state.turns.map((turn) => viewTurn(turn, sight))];
  };
  expect(seenBySeatOne('JOGVVWW', 'QZXKBCD', 'VV', 'G8 JWW')).toEqual(
    seenBySeatOne('QJZOXGK', 'DCBWWVV', 'QZ', 'G8 JXK'),
  );
});
