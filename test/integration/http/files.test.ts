import { bodyOf, expectProblem, untimed, useServer } from '../../support/api';
import { readData } from '../../support/files';

const nobody = useServer();
const file = readData('two-player.scrabble');

test.each(['scrabble', 'json'])('a game saved as %s opens with its history, and plays on alike', async (format) => {
  const me = await nobody.create({ seed: 9, name: 'Zoë', rules: { bingoBonus: 35 } });
  await me.act('exchange', { tiles: me.game.seats[0].rack.slice(0, 2) });
  for (const action of ['computer-move', 'shuffle', 'computer-move']) await me.act(action);
  const saved = await me.get(`/export?format=${format}`);
  expect(saved.headers['content-disposition']).toBe(`attachment; filename="${me.id}.${format}"`);
  expect(saved.text).not.toMatch(new RegExp(`${me.client.token}|${bodyOf(await me.client.get('/v1/players/me')).id}`));

  const again = await nobody.load(saved.text);
  expect([again.warnings, (await again.read('/history')).turns]).toEqual([
    [],
    untimed((await me.read('/history')).turns),
  ]);
  expect((await again.get(`/export?format=${format}`)).text).toBe(saved.text);
  const [next, nextAgain] = [await me.act('computer-move'), await again.act('computer-move')];
  expect([untimed(nextAgain.turns), nextAgain.game.seats]).toEqual([untimed(next.turns), next.game.seats]);
});

test('?turn saves an earlier position', async () => {
  const me = await nobody.load(file);
  const before = await me.read('/export');
  await me.act('computer-move');
  expect(await me.read('/export?turn=1')).toBe(before);
});

test('?turn never saves a game with its racks half counted', async () => {
  const me = await nobody.create({ seats: Array(2).fill({ kind: 'computer' }), seed: 1 });
  const counts = (await me.act('computer-play-all')).turns.filter(({ type }) => type === 'end-rack');
  const files = await Promise.all(counts.map(({ number }) => me.read(`/export?turn=${number}`)));
  expect(files).toEqual(Array(2).fill(await me.read('/export')));
});

test("an unfinished game's file is for its owner, and a finished one's for anyone", async () => {
  const [me, stranger] = [await nobody.create(), await nobody.create()];
  expectProblem(await nobody.at(me.id).get('/export'), 401, 'unauthorized');
  expectProblem(await stranger.client.at(me.id).get('/export?format=json'), 403, 'hidden-information');
  await me.act('resign');
  expect((await nobody.load(await nobody.at(me.id).read('/export'))).game.result).toEqual({
    reason: 'resignation',
    winners: [1],
  });
});

test.each([
  ['three seats', { seats: Array(3).fill({ kind: 'human' }) }],
  ['quadruple squares', { layout: 'super' }],
  ['an oblong board', { layout: [['', '', '']] }],
  ['a start that is no double word', { start: { row: 0, col: 0 } }],
])('a game with %s is saved only as JSON', async (_what, options) => {
  const me = await nobody.create(options);
  expect(expectProblem(await me.get('/export'), 422, 'not-representable').detail).toContain('format=json');
  const { game } = await nobody.load((await me.get('/export?format=json')).text);
  expect([game.layout, game.start, game.seats]).toEqual([me.game.layout, me.game.start, me.game.seats]);
});

test('a file may come under any content type, or in a form', async () => {
  const post = () => nobody.request('post', '/v1/games/import');
  const responses = [
    await post().type('json').send(file),
    await post()
      .type('application/octet-stream')
      .send(Buffer.from(`\ufeff${file}`, 'utf16le')),
    await post().field('submit', 'Open').attach('game', Buffer.from(file), 'my game.scrabble'),
    await post().field('text', file),
  ];
  expect(responses.map(({ status, body }) => [status, body.game.seats[0].score])).toEqual(Array(4).fill([201, 61]));
  expectProblem(
    await post().attach('a', Buffer.from(file), 'a').attach('b', Buffer.from(file), 'b'),
    400,
    'invalid-request',
  );
});

test("a request's charset is that of a file that declares none, and a form's text field keeps its bytes", async () => {
  const record = (name: string) => Buffer.from(`#player1 a ${name}\r\n#player2 b B\r\n`, 'latin1');
  const nameIn = async (type: string, bytes: Buffer) =>
    bodyOf(await nobody.request('post', '/v1/games/import').type(type).send(bytes)).game.seats[0].name;
  const field = ['--x\r\nContent-Disposition: form-data; name="text"\r\n\r\n', record('Zoë'), '\r\n--x--\r\n'];
  expect([
    await nameIn('text/plain; charset=iso-8859-2', record('Ma\xb3y')),
    await nameIn('multipart/form-data; boundary=x', Buffer.concat(field.map((part) => Buffer.from(part)))),
    await nameIn('multipart/form-data; boundary=x', record('No form')),
    await nameIn('multipart/form-data', record('No boundary')),
  ]).toEqual(['Mały', 'Zoë', 'No form', 'No boundary']);
});

test("a form's text field with an empty file name is not a second file", async () => {
  const part = (name: string, text: string) =>
    `--x\r\nContent-Disposition: form-data; name="f"; filename="${name}"\r\n\r\n${text}\r\n`;
  const form = `${part('', 'Open')}${part('game.scrabble', file)}--x--\r\n`;
  const response = await nobody.request('post', '/v1/games/import').type('multipart/form-data; boundary=x').send(form);
  expect(bodyOf(response).game.seats[0].score).toBe(61);
});

test('a form that is cut short is refused as that, and not taken for the file', async () => {
  const form = `--x\r\nContent-Disposition: form-data; name="game"; filename="a"\r\n\r\n${file}\r\n--x--\r\n`;
  for (const length of [3, 5, 30, 70, 200, form.length - 8]) {
    const response = await nobody
      .request('post', '/v1/games/import')
      .type('multipart/form-data; boundary=x')
      .send(form.slice(0, length));
    expect(expectProblem(response, 400, 'invalid-request').detail).toMatch(/cannot be read.*end of multipart/);
  }
});

test('?preset gives the rules of a file that has none', async () => {
  const me = await nobody.load(file, '?preset=tournament&format=scrabble&lexicon=english&level=greedy');
  expect(me.game).toMatchObject({ fixedDraw: true, rules: { endRack: 'double' } });
  const again = await nobody.load(await me.read('/export'), '?preset=home');
  expect([again.game.rules.endRack, again.warnings.map(({ code }) => code)]).toEqual([
    'double',
    expect.arrayContaining(['preset-ignored']),
  ]);
});

test('a bad file gets its line, and creates nothing', async () => {
  const me = await nobody.create();
  expect(
    expectProblem(await me.client.post('/v1/games/import', file.replace('ROT', 'R0T')), 422, 'invalid-file').line,
  ).toBe(25);
  expectProblem(await me.client.post('/v1/games/import', file + 'A note\n'.repeat(1001)), 413, 'too-large');
  expectProblem(await me.client.post('/v1/games/import'), 422, 'invalid-file');
  expectProblem(await me.client.post('/v1/games/import?format=json', file), 422, 'invalid-file');
  expectProblem(await me.client.post('/v1/games/import?lexicon=elvish', file), 400, 'invalid-request');
  expect(bodyOf(await me.client.get('/v1/games')).items).toHaveLength(1);
});
