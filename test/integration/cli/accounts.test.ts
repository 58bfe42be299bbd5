import { bodyOf, Client, expectProblem } from '../../support/api';
import { useCommand } from '../../support/command';
import { PASSWORD, signUp, tableOf } from '../../support/people';
import { newDatabase } from '../../support/stores';
import { follow, until } from '../../support/streams';

const commandIn = useCommand();

test("the operator's commands reach a running server", async () => {
  const [{ nobody, run, serve }, settings] = [commandIn(), { SCRABBLE_DB: await newDatabase() }];
  await serve(settings);
  const [owner, friend] = [await signUp(nobody, 'Forgetful'), await signUp(nobody)];
  const [, table] = await tableOf(owner, friend, { rated: true });

  const code = run(['recover', 'forgetful'], settings).stdout;
  const recovered = new Client(nobody.url, bodyOf(await nobody.post('/v1/tokens', { code })).token);
  expectProblem(await nobody.post('/v1/tokens', { code }), 401, 'bad-credentials');
  const reset = () => recovered.request('put', '/v1/players/me/password').send({ password: `new ${PASSWORD}` });
  await reset().expect(204);
  expectProblem(await reset(), 400, 'invalid-request');

  const stream = await follow(recovered);
  const signIn = () => nobody.post('/v1/tokens', { handle: 'Forgetful', password: `new ${PASSWORD}` });
  expect(run(['ban', 'Forgetful'], settings)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/is banned and/),
  });
  expectProblem(await recovered.get('/v1/players/me'), 401, 'unauthorized');
  expectProblem(await signIn(), 401, 'bad-credentials');
  await until(async () => stream.hasEnded && (await table.read()).status === 'finished');
  expect(bodyOf(await nobody.get('/v1/leaderboard')).items).toMatchObject([{ handle: friend.handle }]);
  expectProblem(await nobody.post('/v1/accounts', { handle: 'forgetful', password: PASSWORD }), 409, 'handle-taken');

  run(['ban', '--undo', 'Forgetful'], settings);
  await signIn().expect(201);
  expect(run(['recover', 'missing'], settings)).toMatchObject({
    status: 1,
    stderr: 'There is no account "missing".\n',
  });
});

test('they make no database', () => {
  expect(commandIn().run(['ban', 'someone'])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^There is no database/),
  });
});
