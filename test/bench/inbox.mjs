// What each list of a player's costs with 10,000 games, by turns with the same for a player who has 10.
import { quantile, scratchFolder, startServer, timed } from './harness.mjs';

const SIZES = [10, Number(process.argv[2] ?? 10_000)];
const SAMPLES = 300;
const PASSWORD = 'a password for the benchmark';
const QUERIES = ['', 'waitingFor=me', 'status=waiting&waitingFor=me', 'status=finished&sort=updated', 'archived=true'];

const server = await startServer(scratchFolder());
const signUp = (handle, token) => server.call('/v1/accounts', { body: { handle, password: PASSWORD }, token });
const host = await signUp('host');

/** The rare kinds are the oldest, so a list that scanned would have to pass all the others to find them. */
async function fill(size) {
  const [handle, token] = [`has-${size}`, (await server.call('/v1/players', { body: {} })).token];
  const act = async (action) => {
    const { game } = await server.call('/v1/games', { body: {}, token });
    if (action) await server.call(`/v1/games/${game.id}/${action}`, { body: {}, token });
  };
  for (const action of ['archive', 'archive', undefined, undefined]) await act(action);
  for (let count = 6; count < size; count++) await act('resign');
  const { ms } = await timed(() => signUp(handle, token));
  console.log(`A guest with ${size} games becomes an account in ${ms.toFixed(0)} ms`);
  const seats = [{ kind: 'human' }, { kind: 'open', invite: handle }];
  for (let count = 0; count < 2; count++) await server.call('/v1/games', { body: { seats }, token: host.token });
  return { size, token, times: QUERIES.map(() => []) };
}

const players = [];
for (const size of SIZES) players.push(await fill(size));
for (let sample = 0; sample < SAMPLES; sample++) {
  for (const [index, query] of QUERIES.entries()) {
    for (const { token, times } of players) {
      times[index].push((await timed(() => server.call(`/v1/games?limit=4&${query}`, { token }))).ms);
    }
  }
}
for (const [index, query] of QUERIES.entries()) {
  const figures = players.map(({ size, times }) => `${quantile(times[index], 0.5).toFixed(2)} ms with ${size}`);
  console.log(`?${query}: median ${figures.join(', ')}`);
}
await server.stop();
