import type { GameFilter, GameOrder } from '../../../src/store/game-store';
import { openTablesQuery, playerGamesQuery, type Query } from '../../../src/store/sql/game-lists';
import { openDatabase } from '../../../src/store/sqlite/open';

const database = openDatabase(':memory:');
afterAll(() => database.close());

function planOf({ text, parameters }: Query) {
  const steps = database.prepare<unknown[], { detail: string }>(`EXPLAIN QUERY PLAN ${text}`).all(...parameters);
  return steps.map(({ detail }) => detail).join('\n');
}

describe.each<GameOrder>(['created', 'updated'])('by the time that games were %s', (order) => {
  const range = { order, limit: 20, before: { key: 1, updatedAt: 1 } };

  test.each<GameFilter>([
    {},
    { archived: true },
    { status: 'finished' },
    { onlyAwaited: true },
    { status: 'active', onlyAwaited: true },
  ])('a page of %j comes from an index, and only the page is sorted', (filter) => {
    const [page] = planOf(playerGamesQuery('p', filter, range)!).split('SCAN page');
    expect(page).toMatch(/INDEX members_by_\w+ \(player_id=\? AND archived=\? AND status=\? AND awaited=\? AND /);
    expect(page).not.toMatch(/SCAN|TEMP B-TREE/);
  });

  test('so does a page of the lobby', () => {
    expect(planOf(openTablesQuery(range))).toMatch(/^SEARCH games USING INDEX open_games.*$/);
  });
});
