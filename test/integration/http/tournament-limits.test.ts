import { expectProblem, useServer } from '../../support/api';
import { club, pairedClub } from '../../support/club';

// The real limits take thousands of requests to reach.
jest.mock('../../../src/app/limits', () => ({
  ...jest.requireActual('../../../src/app/limits'),
  MAX_ENTRIES: 4,
  MAX_DIRECTOR_ACTS: 2,
  MAX_TOURNAMENT_BYTES: 4000,
}));

const nobody = useServer();

test("players who keep coming and going use up their own entries, but not the director's", async () => {
  const event = await club(nobody);
  for (const name of 'ABCD') await event.withdraw((await event.enter({ name })).id).expect(204);
  expectProblem(await event.try('/entrants', { name: 'E' }, nobody), 409, 'tournament-full');
  await event.act('/entrants', { name: 'E' });
});

test("at the limit of the director's acts, a paused round can still be resumed and ended", async () => {
  const event = await pairedClub(nobody);
  await event.change({ chat: false });
  await event.act('/rounds/1/pause');
  expect(expectProblem(await event.tryChange({ chat: true }), 413, 'too-large').detail).toContain('2 acts');
  await event.act('/rounds/1/resume');
  expectProblem(await event.table.try('pause'), 413, 'too-large');
  expect((await event.table.read()).paused).toBe(false);
  await event.result(1, 0, { forfeit: event.pairing.entrants[0] });
});

test('at the limit of stored bytes, a game still enters its result, and no round is paired', async () => {
  const event = await pairedClub(nobody);
  const [first] = await event.start(event.pairing);
  for (let count = 0; (await event.tryChange({ name: `Name ${count}` })).ok; count++) expect(count).toBeLessThan(100);
  await first.act('resign');
  expect((await event.read()).rounds[0].pairings[0].outcome).toBe('resignation');
  expect(expectProblem(await event.try('/rounds'), 413, 'too-large').detail).toContain('4000 stored bytes');
});
