import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { bodyOf, expectProblem } from '../../support/api';
import { testWithShell, useCommand } from '../../support/command';
import { temporaryFolder } from '../../support/files';
import { useProcesses } from '../../support/processes';
import { listen, until } from '../../support/streams';

const commandIn = useCommand();
const start = useProcesses();

test('SIGTERM answers the search in hand, ends the streams and leaves one file, though it comes twice', async () => {
  const { cwd, nobody, serve } = commandIn();
  const { child, stop, log } = await serve({ SCRABBLE_MAX_SEARCH_MS: '600000' });
  const stream = await listen(await nobody.create());
  const position = '15/15/15/15/15/15/15/3CRANE7/15/15/15/15/15/15/15 AGIOTUW/ 0/20 0';
  const search = nobody.post('/v1/analysis/simulation', { position, timeMs: 600_000, plies: 30 }).then(bodyOf);
  await until(async () => (await nobody.get('/metrics')).text.includes('scrabble_jobs_running 1'));
  child.kill('SIGINT');
  expect([await stop(), readdirSync(cwd)]).toMatchObject([{ status: 0, stderr: '' }, ['scrabble.db']]);
  expect([(await search).candidates.length > 0, stream.hasEnded, log().at(-1).msg]).toEqual([true, true, 'Stopped.']);
});

test('SIGTERM stores no move that was thought over in a hurry', async () => {
  const { nobody, serve } = commandIn();
  const { stop } = await serve({ SCRABBLE_MAX_THINK_MS: '8000' });
  const me = await nobody.create({ mode: 'computer', level: 'expert', layout: 'super', bag: 'AEIRST?'.repeat(40) });
  const playing = me.try('computer-play-all').then((response) => response);
  await until(async () => (await nobody.get('/metrics')).text.includes('scrabble_jobs_running 1'));
  await stop();
  expectProblem(await playing, 503, 'busy');
  await serve();
  expect((await me.read('/history')).turns).toEqual([]);
});

testWithShell('the start script hands the signal on to the server', async () => {
  const { start: script } = JSON.parse(readFileSync('package.json', 'utf8')).scripts;
  const env = { PATH: process.env.PATH, PORT: '0', SCRABBLE_DB: join(temporaryFolder(), 'games.db') };
  const { child, prints, ended } = start(['-c', script], { cwd: process.cwd(), env, program: '/bin/sh' });
  await prints(/listening/);
  child.kill('SIGTERM');
  expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining('Stopped.') });
});

test('a connection that a browser has opened in advance is dropped at once by SIGTERM', async () => {
  const { nobody, serve } = commandIn();
  const { child, url } = await serve();
  const [unused, busy] = [1, 2].map(() => connect(Number(new URL(url).port), '127.0.0.1').resume());
  busy.write('POST /v1/players HTTP/1.1\r\nHost: here\r\nContent-Length: 2\r\n\r\n{');
  await nobody.get('/healthz');
  child.kill('SIGTERM');
  await once(unused, 'close');
  busy.write('}');
  expect(String((await once(busy, 'data'))[0])).toMatch(/^HTTP\/1.1 201/);
});

test('the log is JSON, with a line for each request under its id, and neither it nor the database has a token', async () => {
  const { cwd, nobody, serve } = commandIn();
  const { stop, log } = await serve({ SCRABBLE_RATELIMIT: '5' });
  const me = await nobody.create();
  const token = me.client.token!;
  const refused = await me.try('play', { at: '1A', word: 'QQQQ' });
  await nobody.get(`/v1/games/${token}?token=${token}`).set('X-Request-Id', token);
  await nobody.get(`/v1/${'x'.repeat(150)}${token}`);
  await nobody.get('/healthz').set('X-Request-Id', 'from-the-proxy');
  const { stdout } = await stop();
  const lineOf = (requestId: string) => log().find((line) => line.requestId === requestId);
  expect(lineOf(refused.headers['x-request-id'])).toEqual({
    level: 'info',
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    requestId: expect.stringMatching(/^[\w-]{36}$/),
    method: 'POST',
    path: `${me.path}/play`,
    status: 422,
    code: 'tiles-not-in-rack',
    ms: expect.any(Number),
    address: '127.0.0.1',
    msg: expect.any(String),
  });
  expect([lineOf('from-the-proxy').path, lineOf('[token]').path]).toEqual(['/healthz', '/v1/games/[token]']);
  expect(log()[0]).toMatchObject({ level: 'warn', msg: expect.stringMatching(/^SCRABBLE_RATELIMIT is not a setting/) });
  const written = stdout + readFileSync(join(cwd, 'scrabble.db'), 'latin1');
  expect([written.includes(me.id), written.includes(token.slice(0, 20))]).toEqual([true, false]);
});

test.each(['pause', 'destroy'] as const)('a reader of the log may %s, and the server goes on', async (mishap) => {
  const { nobody, serve } = commandIn();
  const { child } = await serve();
  child.stdout[mishap]();
  for (let count = 0; count < 800; count++) await nobody.get(`/v1/${'x'.repeat(200)}`);
  await nobody.create();
  child.kill('SIGTERM');
  expect((await once(child, 'exit'))[0]).toBe(0);
});

testWithShell('a full disk gives 503, and loses nothing that was acknowledged', async () => {
  const { nobody, serve } = commandIn();
  // No file may grow past this many blocks.
  const { stop, log } = await serve({}, 'ulimit -f 800');
  const me = await nobody.create({ mode: 'human', rules: { passLimit: 100, scorelessLimit: 100 } });
  let version = 1;
  let response = await me.try('shuffle');
  for (; response.ok; response = await me.try('shuffle')) ({ version } = response.body.game);
  expect(expectProblem(response, 503, 'busy').detail).toMatch(/disk is full/);
  expect([version > 1, (await me.read()).version]).toEqual([true, version]);
  await stop();
  expect(log().filter(({ level }) => level === 'error')).toEqual([]);
  expect(log().filter(({ msg }) => msg.includes('cannot save'))).toHaveLength(1);

  await serve();
  expect((await me.act('pass', { expectedVersion: version })).turns).toHaveLength(1);
});

describe('the start stops with one sentence', () => {
  const expectStop = ({ status, stderr }, cause: RegExp) => {
    expect([status, stderr]).toEqual([1, expect.stringMatching(cause)]);
    expect(stderr).toMatch(/^(?:(?!\. ).)*\.\n$/);
  };

  test.each([
    [{ PORT: 'eighty' }, /^PORT must be a whole number/],
    [{ SCRABBLE_CORS: 'example.com' }, /^SCRABBLE_CORS must be/],
    [{ SCRABBLE_KEEP_DAYS: '0' }, /^SCRABBLE_KEEP_DAYS must be/],
    [{ SCRABBLE_LEXICONS: 'nowhere' }, /^Cannot read the folder of word lists, nowhere: no such file/],
    [{ SCRABBLE_DB: '.' }, /^Cannot use the database .*: it is a folder/],
    [{ SCRABBLE_DB: 'mysql://me:secret@localhost/games' }, /^(?!.*secret)SCRABBLE_DB must be the path/],
    [{ SCRABBLE_DB: 'notes/games.db' }, /^Cannot use the database/],
    [{ SCRABBLE_DB: 'notes' }, /^Cannot use the database .*: file is not a database/],
  ])('for %j', (settings, cause) => {
    const { cwd, run } = commandIn();
    writeFileSync(join(cwd, 'notes'), 'My shopping list. '.repeat(20));
    expectStop(run([], settings), cause);
  });

  test('for a database that another server has, until that one is killed', async () => {
    const { nobody, run, serve } = commandIn();
    const first = await serve();
    expectStop(run([]), /^Cannot use the database .*scrabble.db: another scrabble-server is using it/);
    const me = await nobody.create();
    await first.stop('SIGKILL');
    await serve();
    await me.act('pass');
  });

  test('for a port in use, before the database has been touched', async () => {
    const { cwd, run } = commandIn();
    expectStop(run([], { PORT: new URL((await commandIn().serve()).url).port }), /in use/);
    expect(readdirSync(cwd)).toEqual([]);
  });

  (process.platform === 'linux' ? test : test.skip)('for a folder that cannot be made', () => {
    expectStop(commandIn().run([], { SCRABBLE_DB: '/proc/none/games.db' }), /^Cannot use the database/);
  });

  // Root may write to any file.
  (process.getuid?.() === 0 ? test.skip : test)('for a database that is read-only', async () => {
    const { cwd, run, serve } = commandIn();
    await (await serve()).stop();
    chmodSync(join(cwd, 'scrabble.db'), 0o444);
    expectStop(run([]), /permission denied/);
  });
});
