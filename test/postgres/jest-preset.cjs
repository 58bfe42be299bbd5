// The tests of this folder, and the tests of stores and routes once more, on PostgreSQL.
const base = require('../jest-preset.json');
const { findPostgres } = require('../support/postgres.cjs');

const ROUTES =
  'accounts|invitations|player-stream|ratings|cards|chat|deep-reviews|events|files|game-list|games|moves|names|notifications|notification-delivery|push-subscriptions|preconditions|retries|tables|tournaments|tournament-tables|undo-and-fork';
const TESTS = [
  'postgres/.*',
  'unit/store/stores',
  'integration/store/saved-games',
  'integration/cli/accounts',
  `integration/http/(${ROUTES})`,
];

if (!findPostgres()) console.warn('Skipping the tests on PostgreSQL, which is not installed. See POSTGRES_BIN.');

module.exports = {
  ...base,
  testMatch: undefined,
  testRegex: findPostgres() ? `/test/(${TESTS.join('|')})\\.test\\.ts$` : '^$',
  globals: { TEST_STORE: 'postgres' },
  globalSetup: '<rootDir>/test/postgres/start.cjs',
  setupFilesAfterEnv: [...base.setupFilesAfterEnv, '<rootDir>/test/postgres/setup.ts'],
};
