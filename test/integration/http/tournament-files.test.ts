import { strFromU8, unzipSync } from 'fflate';
import { ScrabbleClient } from '../../../src/client';
import { HOUR_MS } from '../../../src/util/durations';
import { expectProblem, useServer } from '../../support/api';
import { FakeTime } from '../../support/fake-time';

const time = new FakeTime();
const nobody = useServer({ SCRABBLE_KEEP_DAYS: '1' }, time);

async function tournamentOf(names: string[], options: object = {}) {
  const director = new ScrabbleClient({ url: nobody.url() });
  const { id } = (await director.createTournament({ name: 'Club', format: 'king-of-the-hill', ...options })).tournament;
  const players: ScrabbleClient[] = [];
  for (const name of names) {
    players.push(new ScrabbleClient({ url: nobody.url() }));
    await players.at(-1)!.enterTournament(id, { name });
  }
  const files = async () => {
    const archive = await new ScrabbleClient({ url: nobody.url() }).gamesZip(id);
    const entries = Object.entries(unzipSync(new Uint8Array(await archive.arrayBuffer())));
    return Object.fromEntries(entries.map(([name, bytes]) => [name, strFromU8(bytes)]));
  };
  return { id, director, players, files, path: `/v1/tournaments/${id}` };
}

test('the standings are a CSV file in which names are text, and spreads are numbers', async () => {
  const { id, director, path } = await tournamentOf(['=1+1', 'Núñez, Begoña', '007', 'Al'], { overTheBoard: true });
  await director.pairRound(id);
  await director.setResult(id, 1, 0, { scores: [300, 364] });
  await director.setResult(id, 1, 1, { scores: [400, 400] });
  const rows = ['1,"Núñez, Begoña",1,0,64', "2,'007,0.5,0.5,0", '2,Al,0.5,0.5,0', "4,'=1+1,0,1,-64"];
  const file = Buffer.from(await (await director.standingsCsv(id)).arrayBuffer());
  expect(file.toString()).toBe(['\ufeffrank,name,wins,losses,spread', ...rows, ''].join('\r\n'));
  expect((await nobody.get(`${path}/standings.csv`)).headers).toMatchObject({
    'content-type': 'text/csv; charset=utf-8',
    'content-disposition': `attachment; filename="${id}-standings.csv"`,
  });
});

test('the archive holds the finished games and no other, and each opens again', async () => {
  const names = ['../Begoña', 'C:\\Luis?', 'Ann', 'Bob', '李雷', 'Cy', 'Di'];
  const { id, director, players, files, path } = await tournamentOf(names, { game: { lexicon: 'spanish', seed: 8 } });
  expect(await files()).toEqual({});
  const { pairings } = await director.pairRound(id);
  const games = pairings.map(({ game }) => game!);
  for (const [index, player] of players.slice(0, 4).entries()) await player.ready(games[index >> 1]);
  await players[0].pass(games[0]);
  await players[1].resign(games[0]);
  await director.setResult(id, 1, 2, { forfeit: pairings[2].entrants[0] });

  const archive = await files();
  expect(Object.keys(archive)).toEqual(['round-001-table-001-Begona-v-C_Luis.gcg', 'round-001-table-003.gcg']);
  const [played, forfeited] = Object.values(archive);
  expect(played).toBe(await nobody.at(games[0]).read('/export?format=gcg'));
  expect((await nobody.load(played)).game).toMatchObject({ lexicon: 'spanish', result: { winners: [0] } });
  expect((await nobody.load(forfeited)).game.result).toMatchObject({ reason: 'forfeit', winners: [1] });
  expect((await nobody.get(`${path}/games.zip`)).headers['content-disposition']).toContain(`${id}-games.zip`);
});

test('a game that GCG cannot hold comes as JSON', async () => {
  const { id, director, files } = await tournamentOf(['Ann', 'Bob'], { game: { variant: 'strip' } });
  const [{ entrants }] = (await director.pairRound(id)).pairings;
  await director.setResult(id, 1, 0, { forfeit: entrants[1] });
  const { game } = await nobody.load((await files())['round-001-table-001-Ann-v-Bob.json']);
  expect(game).toMatchObject({ variant: 'strip', status: 'finished' });
});

test('a game that has expired is named, and the others are there', async () => {
  const { id, director, files } = await tournamentOf(['Ann', 'Bob'], { rounds: 2 });
  for (const number of [1, 2]) {
    const [{ entrants }] = (await director.pairRound(id)).pairings;
    await director.setResult(id, number, 0, { forfeit: entrants[0] });
    await nobody.restart(() => time.advance(13 * HOUR_MS));
  }
  expect(await files()).toEqual({
    'round-002-table-001-Bob-v-Ann.gcg': expect.stringContaining('#player1 Bob'),
    'missing.txt': expect.stringContaining('\nround-001-table-001-Ann-v-Bob\n'),
  });
});

test.each(['standings.csv', 'games.zip'])('%s needs a tournament that exists', async (name) => {
  expectProblem(await nobody.get(`/v1/tournaments/none/${name}`), 404, 'not-found');
});
