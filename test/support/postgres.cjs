// Runs a PostgreSQL of its own for tests and benchmarks, from the programs that are installed.
const { execFile, execFileSync, spawnSync } = require('node:child_process');
const { randomUUID } = require('node:crypto');
const { once } = require('node:events');
const { appendFileSync, chownSync, existsSync, mkdtempSync, readdirSync, rmSync } = require('node:fs');
const { createServer } = require('node:net');
const { tmpdir } = require('node:os');
const { delimiter, join } = require('node:path');
const { promisify } = require('node:util');
const { Client } = require('pg');

const DEBIAN = '/usr/lib/postgresql';

/** The folder of `initdb`. Naming it in POSTGRES_BIN makes the tests run, or fail, rather than be skipped. */
function findPostgres() {
  const debians = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const folders = [...debians.reverse(), ...process.env.PATH.split(delimiter)];
  return process.env.POSTGRES_BIN ?? folders.find((folder) => existsSync(join(folder, 'postgres')));
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return {};
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Sends one statement on a connection of its own, and gives the rows. */
async function query(url, text, values) {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** Gives the URL of a new, empty database on the same server as that one. */
async function createDatabase(url, options = '') {
  const name = `test_${randomUUID().slice(0, 8)}`;
  await query(url, `CREATE DATABASE ${name} ${options}`);
  return new URL(name, url).href;
}

async function startPostgres(settings = {}) {
  const bin = findPostgres();
  if (!bin) throw new Error('PostgreSQL is not installed. Install it, or name the folder of initdb in POSTGRES_BIN.');
  const [folder, user, port] = [
    mkdtempSync(join(tmpdir(), 'scrabble-postgres-')),
    unprivilegedUser(),
    await freePort(),
  ];
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { PGDATA: join(folder, 'data'), LC_ALL: 'C' } };
  const run = (program, ...args) => promisify(execFile)(join(bin, program), args, options);
  const remove = () => {
    process.off('exit', remove);
    spawnSync(join(bin, 'pg_ctl'), ['stop', '--mode=immediate'], options);
    rmSync(folder, { recursive: true, force: true });
  };
  process.on('exit', remove);
  await run('initdb', '--auth=trust', '--username=test', '--encoding=UTF8', '--no-sync');
  const all = { port, listen_addresses: '127.0.0.1', unix_socket_directories: '', ...settings };
  for (const [name, value] of Object.entries(all)) {
    appendFileSync(join(folder, 'data', 'postgresql.conf'), `${name} = '${value}'\n`);
  }
  const start = () => run('pg_ctl', 'start', '--log=log');
  await start();
  return {
    url: `postgres://test@127.0.0.1:${port}/postgres`,
    folder,
    start,
    /** The mode `immediate` is a crash. */
    stop: (mode) => run('pg_ctl', 'stop', `--mode=${mode}`),
    remove,
  };
}

module.exports = { createDatabase, findPostgres, query, startPostgres };
