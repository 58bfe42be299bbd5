import { expectProblem, useServer } from '../../support/api';
import { FakeTime } from '../../support/fake-time';
import { readData } from '../../support/files';

const time = new FakeTime();
const nobody = useServer({}, time);
const record = readData('club-night.gcg');
const HOT_SEAT = [
  { kind: 'human', name: 'The first' },
  { kind: 'human', name: 'Zoë' },
];

test('a record opens with its notes and partial racks, outlasts a restart, and plays on', async () => {
  const me = await nobody.load(record);
  expect(me.game).toMatchObject({
    status: 'active',
    toMove: 0,
    rules: { invalidWord: 'challenge' },
    seats: [{ mine: true }, { mine: true, recordedRack: [] }],
  });
  await nobody.restart();
  const { turns } = await me.read('/history');
  expect(turns[0]).toMatchObject({ rackComplete: true, notes: ['A fair start.', 'TRANCE was there too.'] });
  expect(turns[7]).toMatchObject({ word: 'ZIG', rack: ['G', 'Z'], rackComplete: false });
  expect(JSON.stringify(await nobody.at(me.id).read('/history'))).not.toMatch(/notes|rack/);

  const [turn] = (await me.act('computer-move')).turns;
  const text = await me.read('/export?format=gcg');
  expect(text).toContain(`${record.slice(record.indexOf('>')).replace(/#rack1.*\n/, '')}>home: BEHMNRY ${turn.at} `);
  expect(text).not.toContain('#rack2');
});

test("a record's last play can still be challenged off", async () => {
  const me = await nobody.load(record.replace('GZ B9 Z.G +13 13', 'GZ B9 G.Z +13 13'));
  const { game } = await me.act('challenge');
  expect([game.seats[1].score, game.seats[1].recordedRack, game.bagCount]).toEqual([0, ['G', 'Z'], 72]);
  expect(await me.read('/export?format=gcg')).toMatch(
    />away: GZ -- -13 0\n#note .* player 2 holds GZ\n#rack1 BEHMNRY\n$/,
  );
});

test('an export gives the totals after a withdrawn play, a time penalty and an end rack', async () => {
  const clock = { initialMs: 1000, maxOvertimeMs: 600_000 };
  const me = await nobody.create({ seats: HOT_SEAT, bag: 'RETAINSQZ', rules: { preset: 'tournament', clock } });
  await me.act('play', { at: '8H', word: 'TRS' });
  await me.act('challenge');
  await time.advance(70_000);
  await me.act('pass');
  await me.act('play', { at: '8H', word: 'RETAINS' });
  await me.act('pass');
  const text = await me.read('/export?format=gcg');
  expect(text.split('\n').filter((line) => line.startsWith('>'))).toEqual([
    '>The_first: RETAINS 8H TRS +6 6',
    '>The_first: RETAINS -- -6 0',
    '>Zoë: QZ - +0 0',
    '>The_first: RETAINS 8H RETAINS +66 66',
    '>The_first: (QZ) +40 106',
    '>Zoë: QZ (time) -20 -20',
  ]);
  const again = await nobody.load(text);
  const outline = async (game) =>
    (await game.read('/history')).turns.map(({ number, seat, type, total }) => [number, seat, type, total]);
  expect([await outline(again), again.game.result, again.warnings]).toEqual([
    await outline(me),
    { reason: 'out', winners: [0] },
    [],
  ]);
  expect(await me.read('/export?format=gcg&turn=2')).toMatch(/TRS \+6 6\n#note .* holds EAIN\n#rack2 QZ\n$/);
});

test('a record that cannot be replayed creates nothing', async () => {
  const { client } = await nobody.create();
  const problem = expectProblem(
    await client.post('/v1/games/import', record.replace('H7 W.T', 'H6 W.T')),
    422,
    'invalid-file',
  );
  expect([problem.line, (await client.get('/v1/games')).body.items.length]).toEqual([10, 1]);
});

test('notes past the limit are refused', async () => {
  expectProblem(await nobody.post('/v1/games/import', `${record}#note ${'x'.repeat(70_000)}`), 413, 'too-large');
});

test('a position has no record, and a strip neither a record nor a CGP line', async () => {
  const [position, strip] = [
    await nobody.load(readData('two-player.scrabble')),
    await nobody.create({ variant: 'strip' }),
  ];
  for (const [me, format] of [
    [position, 'gcg'],
    [strip, 'gcg'],
    [strip, 'cgp'],
  ] as const) {
    expect(expectProblem(await me.get(`/export?format=${format}`), 422, 'not-representable').detail).toContain(
      'format=json',
    );
  }
});

test("a name that is over this server's limit is shortened, with a warning", async () => {
  const { game, warnings } = await nobody.load(record.replace('Zoë at home', 'Zoë '.repeat(11)));
  expect([game.seats[0].name, warnings.map(({ code }) => code)]).toEqual([
    'Zoë '.repeat(10).trim(),
    ['random-tiles', 'name-shortened'],
  ]);
});

test('a CGP line is for anyone, and holds only the racks that they may see', async () => {
  const [first, second] = await nobody.table(2, { seed: 8 });
  await first.act('play', { at: '8H', word: 'TAX' });
  const lines = await Promise.all([first, second, nobody.at(first.id)].map((me) => me.read('/export?format=cgp')));
  const racks = [(await first.read()).seats[0], (await second.read()).seats[1]].map(({ rack }) => rack.join(''));
  expect(lines.map((line) => line.split(' ').slice(1).join(' '))).toEqual(
    [`/${racks[0]}`, `${racks[1]}/`, '/'].map((seen) => `${seen} 0/20 0 etl 1;\n`),
  );
  expectProblem(await first.get('/export?format=gcg'), 403, 'hidden-information');
});

test("a file's title is for everyone, and its other text for those who may export the game", async () => {
  const heading = '#player1 a Ann\n#player2 b Bob\n#title Final\n#description Ann kept\n#description the Q\n';
  const record = await nobody.load(`${heading}>a: ACENRTQ 8D CRANE +20 20\n`);
  expect(record.game).toMatchObject({ title: 'Final', description: 'Ann kept\nthe Q', comments: [] });
  expect(await nobody.at(record.id).read()).toMatchObject({ title: 'Final', description: null });
  await record.act('resign');
  expect((await nobody.at(record.id).read()).description).toBe('Ann kept\nthe Q');

  const saved = await nobody.load(`${readData('two-player.scrabble').trimEnd()}\nBob has the Z\n`);
  expect([saved.game.title, saved.game.comments.at(-1)]).toEqual([null, 'Bob has the Z']);
  expect((await nobody.at(saved.id).read()).comments).toEqual([]);
});
