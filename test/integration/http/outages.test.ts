import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { bodyOf, expectProblem, useServer } from '../../support/api';
import { temporaryFolder } from '../../support/files';

const [path, lists] = [join(temporaryFolder(), 'games.db'), temporaryFolder()];
writeFileSync(join(lists, 'club.sd'), 'tax\nat\n');
const nobody = useServer({ SCRABBLE_DB: path, SCRABBLE_LEXICONS: lists });

test('while the database is locked, writes get 503 and change nothing, and reads go on', async () => {
  const me = await nobody.create({ seed: 8, seats: [{ kind: 'human' }, { kind: 'human' }] });
  const play = { at: '8H', word: 'TAX', expectedVersion: 1 };
  const other = new Database(path).exec('BEGIN EXCLUSIVE');
  for (const response of [
    await me.try('play', play),
    await me.try('computer-move'),
    await me.try('chat', { text: 'Hello' }),
    await me.client.request('delete', me.path),
    await nobody.post('/v1/games'),
    await nobody.post('/v1/players'),
  ]) {
    expect(expectProblem(response, 503, 'busy').detail).toMatch(/locked/);
  }
  expect([await me.read(), (await me.read('/chat')).items]).toEqual([me.game, []]);

  expect(bodyOf(await nobody.get('/metrics'))).toContain('scrabble_database_refusals_total 6');
  bodyOf(await nobody.get('/healthz'));

  other.close();
  await me.act('play', play);
  expect(nobody.warnings.splice(0)).toEqual([
    expect.stringMatching(/cannot save.*locked/),
    expect.stringMatching(/again/),
  ]);
});

test('a game opens after its word list has changed, and after it has gone', async () => {
  const me = await nobody.create({ seed: 8, lexicon: 'club', mode: 'human' });
  await nobody.restart(() => writeFileSync(join(lists, 'club.sd'), 'other\n'));
  const { game } = await me.act('play', { at: '8H', word: 'TAX' });
  const file = await me.read('/export');
  expect((await nobody.load(file)).warnings).toEqual([]);

  await nobody.restart(() => rmSync(join(lists, 'club.sd')));
  bodyOf(await me.get('/hints'));
  await nobody.restart(() => rmSync(join(lists, 'compiled'), { recursive: true }));
  expect([await me.read(), await me.read('/export')]).toEqual([game, file]);
  expectProblem(await me.try('play', { at: 'H7', word: 'AT' }), 409, 'lexicon-unavailable');
  expectProblem(await me.get('/hints'), 409, 'lexicon-unavailable');
  await me.act('pass');
  await (await nobody.load(file, '?lexicon=english')).act('play', { at: 'H7', word: 'AT' });
});

describe('with SCRABBLE_SYNC=full', () => {
  const pragma = jest.spyOn(Database.prototype, 'pragma');
  useServer({ SCRABBLE_SYNC: 'full' });

  test('each commit waits for the disk', () => expect(pragma).toHaveBeenCalledWith('synchronous = full'));
});
