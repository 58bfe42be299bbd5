import { TournamentRepository } from '../../../src/app/tournaments/tournament-repository';
import { FakeTime } from '../../support/fake-time';

test('readers who come at once replay a tournament once', async () => {
  const readLog = jest.fn(() => Promise.resolve([{ version: 1, events: '[{"type":"created"}]', createdAt: 0 }]));
  const database = { stores: { tournaments: { versionOf: () => Promise.resolve(1), readLog } } };
  const repository = new TournamentRepository(database as never, { onChange: jest.fn() } as never, new FakeTime());
  const read = await Promise.all([1, 2, 3].map(() => repository.get('id')));
  expect(read.map(({ version }) => version)).toEqual([1, 1, 1]);
  expect(readLog).toHaveBeenCalledTimes(1);
});
