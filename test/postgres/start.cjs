const { startPostgres } = require('../support/postgres.cjs');

module.exports = async () => {
  process.env.TEST_POSTGRES_URL = (await startPostgres({ fsync: 'off', max_connections: 400 })).url;
};
