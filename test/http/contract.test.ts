import Ajv from 'ajv/dist/2020';
import { bodyOf, useServer } from '../support/api';
import { readData } from '../support/files';
import { listen, until } from '../support/streams';

const nobody = useServer();

test('every operation has a description and its errors', async () => {
  const { paths } = bodyOf(await nobody.get('/openapi.json'));
  const operations = Object.values<object>(paths).flatMap((methods) => Object.values(methods));
  expect(operations.length).toBeGreaterThan(20);
  for (const { description, responses } of operations) {
    expect([description, Object.keys(responses[500].content)]).toEqual([
      expect.any(String),
      ['application/problem+json'],
    ]);
  }
});

test('answers fit their schemas, with no field that the contract leaves out', async () => {
  const { components } = bodyOf(await nobody.get('/openapi.json'));
  for (const schema of Object.values<Record<string, unknown>>(components.schemas)) {
    if (schema.properties) schema.additionalProperties ??= false;
  }
  const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema({ components }, 'contract');

  const me = await nobody.create({ seed: 8, rules: { invalidWord: 'forfeit', passLimit: null } });
  const computers = await nobody.load(readData('episode.scrabble').replace('15 H', '15 C').replace('EASY', 'EAZY'));
  const host = await nobody.create({
    seats: [{ kind: 'human' }, { kind: 'open' }],
    listed: true,
    rules: { preset: 'tournament', clock: { initialMs: 600_000 } },
  });
  const twoSeats = { seats: [{ kind: 'human' }, { kind: 'human' }], seed: 8, rules: { preset: 'tournament' } };
  const bluffer = await nobody.create(twoSeats);
  const stream = await listen(host);
  const answers = [
    ['GamePage', await nobody.get('/v1/games?open=true')],
    ['ChatMessage', await host.try('chat', { text: 'Hello' })],
    ['ChatPage', await host.get('/chat')],
    ['CreatedGame', await nobody.at(host.id).try('join', { name: 'Guest', bot: true })],
    ['Update', await host.try('ready')],
    ['Update', await bluffer.try('play', { at: '8H', word: 'XAT' })],
    ['Update', await bluffer.try('challenge')],
    ['CreatedGame', await nobody.post('/v1/games')],
    ['ImportedGame', await nobody.post('/v1/games/import', readData('two-player.scrabble'))],
    ['Game', await nobody.at(me.id).get()],
    ['MoveAnalysis', await me.get('/hints')],
    ['Update', await me.try('exchange', { tiles: 'OE' })],
    ['Update', await me.try('computer-move')],
    ['Update', await me.try('play', { at: '1A', word: 'TAX' })],
    ['Update', await computers.try('computer-play-all')],
    ['Update', await me.try('resign')],
    ['History', await me.get('/history')],
    ['GamePage', await me.client.get('/v1/games')],
    ['Problem', await nobody.post('/v1/games', { mode: 'chess' })],
    ['NewPlayer', await nobody.post('/v1/players')],
    ['LexiconPage', await nobody.get('/v1/lexicons')],
    ['TileSetPage', await nobody.get('/v1/tile-sets')],
    ['WordCheck', await nobody.get('/v1/lexicons/english/words/qi')],
    ['Anagrams', await nobody.get('/v1/lexicons/english/anagrams?letters=iq')],
    ['Limits', await nobody.get('/v1/limits')],
  ] as const;
  await host.client.request('delete', host.path);
  await until(() => stream.hasEnded);
  const events = stream.events.map(({ type, data }) => ['StreamEvents', { body: { [type]: data } }] as const);
  const misfits = [...answers, ...events].flatMap(([name, { body }]) =>
    ajv.validate(`contract#/components/schemas/${name}`, body) ? [] : `${name}: ${ajv.errorsText()}`,
  );
  expect(misfits).toEqual([]);
});
