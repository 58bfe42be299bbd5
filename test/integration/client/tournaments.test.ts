import { followTournament, ScrabbleClient, type TournamentState } from '../../../src/client';
import { useServer } from '../../support/api';
import { until } from '../../support/streams';

const nobody = useServer();

test('a follower has the whole tournament after each change and a restart, and learns that it is deleted', async () => {
  const director = new ScrabbleClient({ url: nobody.url() });
  const { id } = (await director.createTournament({ name: 'Club', format: 'swiss', rounds: 3, overTheBoard: true }))
    .tournament;
  let state: TournamentState | undefined;
  const breaks: boolean[] = [];
  const ended = followTournament(director, id, {
    signal: new AbortController().signal,
    onChange: (changed) => (state = changed),
    onOffline: (isOffline) => breaks.push(isOffline),
  }).catch((error) => error.problem.code);
  async function expectCurrent() {
    const current = { tournament: await director.tournament(id), standings: await director.standings(id) };
    await until(() => state?.tournament.version === current.tournament.version);
    expect(state).toEqual(current);
  }

  for (const name of ['A', 'B', 'C']) await director.enterTournament(id, { name });
  await director.pairRound(id);
  await director.setResult(id, 1, 0, { scores: [400, 300] });
  await director.pairRound(id);
  await director.pauseRound(id, 2);
  await expectCurrent();
  await director.setResult(id, 1, 0, { scores: [300, 400] });
  await expectCurrent();
  await nobody.restart();
  await director.resumeRound(id, 2);
  await expectCurrent();
  expect(breaks).toEqual([true, false]);
  await director.deleteTournament(id);
  expect(await ended).toBe('not-found');
});
