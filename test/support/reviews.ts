import { isDeepStrictEqual } from 'node:util';
import type { TestApp } from './app';
import { until } from './streams';

/** Starts a deep review of a game of that many passes. `reaches` lets that server's time run until the review has those fields. */
export async function reviewOfPasses(app: TestApp, count: number) {
  const me = await app.create({ seats: [{ kind: 'human' }, { kind: 'human' }], seed: 1 });
  for (let turn = 0; turn < count; turn++) await app.services.moves.pass(me);
  const { id } = await app.services.reviews.start(me);
  const read = async (server = app) => server.services.reviews.read(await server.game(me), me.player, id);
  const reaches = (fields: object, server = app) =>
    until(async () => {
      await server.time.advance(1000);
      const review = await read(server);
      return isDeepStrictEqual({ ...review, ...fields }, review);
    });
  return { me, id, read, reaches };
}
