import { useCommand } from '../../support/command';
import { allSent, HOOK, replyWith, sendingTo, subscribe, useReceiver, webhookPayloads } from '../../support/receivers';
import { until } from '../../support/streams';

const commandIn = useCommand();
const receiver = useReceiver();

test('what a killed server owed is sent after a restart, and from its backup, but only to hosts still listed', async () => {
  const { cwd, nobody, run, serve } = commandIn();
  const first = await serve(sendingTo(receiver));
  const [a, b] = await nobody.table(2);
  const phone = await subscribe(b.client, receiver);
  await allSent(`${cwd}/scrabble.db`);
  for (const path of [phone.path, HOOK]) receiver.replies.set(path, replyWith(503));
  await a.act('pass');
  await until(() => first.log().filter(({ level }) => level === 'warn').length === 2);
  await first.stop('SIGKILL');
  expect(first.printed.stdout).not.toMatch(new RegExp(`${phone.path}|${HOOK}|whsec_`));
  expect(run(['backup', 'copy.db'])).toMatchObject({ status: 0 });

  receiver.replies.clear();
  receiver.requests.length = 0;
  await serve({ ...sendingTo(receiver), SCRABBLE_PUSH_HOSTS: '' });
  await allSent(`${cwd}/scrabble.db`);
  expect(receiver.requests.map(({ path }) => path)).toEqual([HOOK]);

  const second = await serve({ ...sendingTo(receiver), SCRABBLE_DB: 'copy.db' });
  await allSent(`${cwd}/copy.db`);
  expect(phone.texts()).toEqual(['Your move against P0 | P0 passed. P0 0, You 0.']);
  expect(webhookPayloads(receiver).map(({ type }) => type)).toEqual(Array(2).fill('notification.your_move'));
  expect(await second.stop()).toMatchObject({ status: 0, stderr: '' });
});
