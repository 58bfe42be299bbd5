// What the benchmarks of the built server share.
export { MAIN, scratchFolder, startServer } from '../support/built-server.mjs';

export async function timed(work) {
  const began = performance.now();
  const result = await work();
  return { ms: performance.now() - began, result };
}

/** The value that this share of them are within. */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];
}

export function report(label, times) {
  const at = (share) => quantile(times, share).toFixed(1);
  console.log(`${label}: median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms (${times.length} times)`);
}

/** The moves of a whole game between computers, as requests. People who are dealt from the same seed can repeat them. */
export async function scriptFor(server, seed, seatCount) {
  const seats = Array(seatCount).fill({ kind: 'computer' });
  const { game, token } = await server.call('/v1/games', { body: { seed, seats } });
  const { turns } = await server.call(`/v1/games/${game.id}/computer-play-all`, { body: {}, token });
  return turns
    .filter(({ type }) => type !== 'end-rack')
    .map(({ number, seat, type, at, word, exchanged }) => ({
      number,
      seat,
      type,
      body: { at, word, tiles: exchanged },
    }));
}
