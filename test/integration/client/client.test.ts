import { ApiError, isRefusal, persist, ScrabbleClient } from '../../../src/client';
import { useServer } from '../../support/api';

const nobody = useServer();

test('games that a new client starts at once all have the same owner, even after a refusal', async () => {
  const client = new ScrabbleClient({ url: nobody.url() });
  const [refused, ...made] = await Promise.allSettled([{ rackSize: 0 }, {}, {}].map((body) => client.createGame(body)));
  expect([refused.status === 'rejected' && isRefusal(refused.reason), made.length]).toEqual([true, 2]);
  expect((await client.listGames()).items).toHaveLength(2);
});

test('it filters its games, bans a guest, and asks for addresses', async () => {
  const [host, guest] = [1, 2].map(() => new ScrabbleClient({ url: nobody.url() }));
  const { id } = (await host.createGame({ seats: [{ kind: 'human' }, { kind: 'open' }] })).game;
  await guest.join(id, { name: 'Guest' });
  const awaited = () => host.listGames({ status: 'waiting', waitingFor: 'me', sort: 'updated' });
  expect((await awaited()).items).toMatchObject([{ id }]);
  await host.leave(id, { seat: 1, ban: true });
  expect((await awaited()).items).toEqual([]);
  await expect(guest.join(id)).rejects.toThrow('removed you');
  expect(await host.addresses()).toEqual({ urls: [], localOnly: true });
});

test('it analyses positions and words', async () => {
  const client = new ScrabbleClient({ url: nobody.url() });
  const { id } = (await client.createGame({ bag: 'QIZA', rackSize: 2, seats: [{ kind: 'human' }, { kind: 'human' }] }))
    .game;
  const position = await client.exportGame(id, 'cgp', 1);
  const words = [
    (await client.moves({ position })).moves[0].word,
    (await client.endgame({ position, timeMs: 500 })).line[0].word,
    (await client.simulation({ position, samples: 2 })).candidates[0].move.word,
    (await client.anagrams('english', { letters: 'iq' })).words[0],
  ];
  expect(words).toEqual(Array(4).fill('QI'));
  expect((await client.inference({ position, move: {} })).leaves[0].leave).toEqual(['I', 'Q']);
  const { game } = await client.createGame({
    bag: 'QIZAE',
    rackSize: 2,
    seats: [{ kind: 'human' }, { kind: 'human' }],
  });
  const late = { position: await client.exportGame(game.id, 'cgp'), moves: [{ at: '8H', word: 'QI' }] };
  expect((await client.preEndgame(late)).candidates).toMatchObject([{ move: { word: 'QI' }, exact: true }]);
});

test("a proxy's own 413 is a refusal, and is not sent again", async () => {
  const fetch = jest.fn(async () => new Response('<html>Too large</html>', { status: 413 }));
  const client = new ScrabbleClient({ url: nobody.url(), fetch });
  await expect(persist(() => client.importGame('A large file'))).rejects.toBeInstanceOf(ApiError);
  expect(fetch).toHaveBeenCalledTimes(1);
});
