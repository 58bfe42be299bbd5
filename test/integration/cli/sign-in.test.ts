import { spawnSync } from 'node:child_process';
import { clientWithAccount, type Account } from '../../support/account-clients';
import { useServer } from '../../support/api';
import { useLiveGames } from '../../support/live';
import { PASSWORD } from '../../support/people';
import { MAIN, useProcesses } from '../../support/processes';

const nobody = useServer();
const start = useProcesses();
const follow = useLiveGames();

const accounts = () => Promise.all(['north', 'south'].map((stem) => clientWithAccount(nobody.url(), stem)));

const play = (options: string, env = {}) =>
  start([MAIN, 'play', '--url', nobody.url(), ...options.split(' ')], { env });

const playAs = ({ handle }: Account, options: string) =>
  play(`--handle ${handle} ${options}`, { SCRABBLE_PASSWORD: PASSWORD, SCRABBLE_TOKEN: 'stale' });

test('one player invites another to a rated game, and they finish it and start a rematch', async () => {
  const [north, south] = await accounts();
  const host = playAs(north, `--invite ${south.handle} --rated --title Friday`);
  await host.prints(new RegExp(`Title: Friday\nThis game is rated.*Kept for ${south.handle}`, 's'));
  const [, id] = /1\. (\S+) +Invitation: north\d+ \("Friday", rated\)/.exec(
    (await playAs(south, '--inbox').ended).stdout,
  )!;
  const guest = playAs(south, `--game ${id}`);
  for (const { type } of [host, guest]) type('ready');
  await guest.prints(/has begun/);
  guest.type('resign', 'rematch', 'ready');
  await host.prints(/Ratings: north\d+ \+162, south\d+ -162.*A rematch has been offered/s);
  host.type('rematch', 'ready');
  await guest.prints(/has begun.*has begun/s);
  expect((await south.devices()).map(({ name }) => name)).toContainEqual(expect.stringMatching(/^Terminal on /));

  host.type('quit');
  guest.child.kill('SIGINT');
  expect(await host.ended).toEqual({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(/--game \w+ --handle north\d+\n$/),
  });
  expect((await guest.ended).status).toBe(130);
  expect([(await north.devices()).length, (await south.devices()).length]).toEqual([1, 1]);
});

test('a link code gives a token to keep, and the inbox declines and accepts', async () => {
  const [north, south] = await accounts();
  const [wanted, unwanted] = [await north.invite(south, { title: 'Wanted' }), await north.invite(south)];
  const { type, prints, ended, printed } = play(`--code ${(await south.createLinkCode()).code}`);
  type('open 1', 'rematch', 'inbox');
  await prints(/"1" is not in the list.*A rematch is for.*and a number/s);
  const numberOf = (id: string) => new RegExp(`(\\d)\\. ${id}`).exec(printed.stdout)![1];
  type(`decline ${numberOf(unwanted)}`, `open ${numberOf(wanted)}`, 'quit');
  const [, token] = /SCRABBLE_TOKEN=(\S+)/.exec((await ended).stderr)!;
  expect((await north.game(unwanted)).seats[1]).toMatchObject({ kind: 'open', reserved: false });
  expect((await north.game(wanted)).seats[1].player?.handle).toBe(south.handle);
  expect((await play('--inbox', { SCRABBLE_TOKEN: token }).ended).stdout).toContain(
    `${wanted}  Waits for your "ready"`,
  );
});

test('a game ends when its device is revoked, without waiting for a line', async () => {
  const [north] = await accounts();
  const { prints, ended } = play(`--token ${north.keyring.token}`);
  await prints(/or "help"/);
  await north.revokeDevice('current');
  expect(await ended).toMatchObject({ status: 1, stdout: expect.stringMatching(/You are signed out.*\n$/) });
});

test('a bot signs in for one table, and out again', async () => {
  const [north, south] = await accounts();
  const id = await north.invite(south, { variant: 'strip' });
  const env = { SCRABBLE_PASSWORD: PASSWORD };
  const { ended } = start([MAIN, 'bot', '--url', nobody.url(), '--game', id, '--handle', south.handle], { env });
  await north.ready(id);
  await follow(north, id).until(({ game }) => game.status === 'active');
  await north.resign(id);
  expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining(`${south.handle} won`) });
  expect(await south.devices()).toHaveLength(1);
});

test('a refusal says its cause, and leaves no device or game behind', async () => {
  const [north] = await accounts();
  const refusals = [
    [play(`--handle ${north.handle}`), /Set SCRABBLE_PASSWORD/],
    [play(`--handle ${north.handle}`, { SCRABBLE_PASSWORD: 'not the one' }), /password/],
    [play(`--handle ${north.handle} --token abc`), /only one of/],
    [play('--inbox'), /Give --handle/],
    [playAs(north, '--invite nobody-at-all'), /invite/],
    [start([MAIN, 'play', '--invite', north.handle]), /--invite needs a server/],
  ] as const;
  for (const [{ ended }, message] of refusals) {
    expect(await ended).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
  }
  expect([(await north.devices()).length, (await north.listGames()).items]).toEqual([1, []]);
});

const hasScript = /util-linux/.test(spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout ?? '');

(hasScript ? test : test.skip)('a real terminal does not show the password, and plays on after it', async () => {
  const [north] = await accounts();
  const command = `exec '${process.execPath}' '${MAIN}' play --url ${nobody.url()} --handle ${north.handle} --seed 8`;
  const { type, prints, ended } = start(['-qec', command, '/dev/null'], {
    program: 'script',
    env: { PATH: process.env.PATH },
  });
  await prints(/Password for north\d+: /);
  type(`${PASSWORD}x\u007f`);
  await prints(/north\d+> /);
  type('8H TAX');
  await prints(/Computer played/);
  type('quit');
  expect(await ended).toMatchObject({ status: 0, stdout: expect.not.stringContaining(PASSWORD) });
});
