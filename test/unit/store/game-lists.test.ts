import type { GameFilter, GameOrder } from '../../../src/store/game-store';
import { openTablesQuery, playerGamesQuery } from '../../../src/store/sqlite/game-lists';
import { openDatabase } from '../../../src/store/sqlite/open';

const database = openDatabase(':memory:');
afterAll(() => database.close());

function planOf(query: string) {
  const parameters = { playerId: 'p', limit: 20, key: 1, updatedAt: 1 };
  const steps = database.prepare<object, { detail: string }>(`EXPLAIN QUERY PLAN ${query}`).all(parameters);
  return steps.map(({ detail }) => detail).join('\n');
}

describe.each<GameOrder>(['created', 'updated'])('by the time that games were %s', (order) => {
  test.each<GameFilter>([{}, { status: 'finished' }, { onlyAwaited: true }, { status: 'active', onlyAwaited: true }])(
    'a page of %j comes from an index, and only the page is sorted',
    (filter) => {
      const [page] = planOf(playerGamesQuery(filter, order)!).split('SCAN page');
      expect(page).toMatch(/INDEX members_by_\w+ \(player_id=\? AND status=\? AND awaited=\? AND /);
      expect(page).not.toMatch(/SCAN|TEMP B-TREE/);
    },
  );

  test('so does a page of the lobby', () => {
    expect(planOf(openTablesQuery(order))).toMatch(/^SEARCH games USING INDEX open_games.*$/);
  });
});
