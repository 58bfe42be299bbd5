import { useServer } from '../support/api';
import { describeInBrowser, PHONE } from '../support/browser';
import { usePage } from '../support/page';
import { invite, signUp } from '../support/people';

const nobody = useServer();

describeInBrowser('invitations and the inbox', () => {
  const { arriveAs, sitAt } = usePage(nobody);

  test("every tab's title counts the waiting games, over one stream that passes to another tab", async () => {
    const [host, friend] = [await signUp(nobody, 'caller'), await signUp(nobody, 'counter')];
    const first = await arriveAs(friend, '/#/leaderboard');
    const solo = await friend.create();
    await first.seesTitle('(1) Leaderboard · Scrabble');
    const [second] = await Promise.all([
      first.openTab(solo.id),
      first.page.waitForEvent('requestfailed', (request) => request.url().endsWith('/me/events')),
    ]);
    await second.setHidden(true);
    await invite(host, friend);
    await first.seesTitle('(2) Leaderboard · Scrabble');
    await second.seesTitle('(2) Your turn · Scrabble');
    await second.page.goto('about:blank');
    await solo.act('resign');
    await first.seesTitle('(1) Leaderboard · Scrabble');
  });

  test('an archived game leaves the inbox and its count, and can be brought back', async () => {
    const me = await arriveAs((await nobody.create({ name: 'Tidy' })).client, '/', PHONE);
    await me.seesTitle('(1) Home · Scrabble');
    await me.button('Archive the game: Tidy, Computer').click();
    await me.seesTitle('Home · Scrabble');
    await me.page.getByRole('link', { name: 'Archived games' }).click();
    await me.button('Bring back the game: Tidy, Computer').click();
    await me.seesTitle('(1) Archive · Scrabble');
    await me.sees('Archive a game, and it moves here');
  });

  test('the host hears of a decline, which a withdrawal is not', async () => {
    const [host, friend] = [await signUp(nobody, 'asker'), await signUp(nobody, 'busy')];
    await signUp(nobody, 'other');
    const seats = [{ kind: 'human' }, { kind: 'open', invite: 'busy' }, { kind: 'open', invite: 'other' }];
    const [me, them] = [await sitAt(await host.create({ seats })), await arriveAs(friend)];
    await me.sees('Kept for busy');
    expect(await me.flaws()).toEqual([]);
    await me.button('Withdraw the invitation to other').click();
    await me.sees('Open seat');
    await them.button('Decline').click();
    await them.card('Invitations').waitFor({ state: 'detached' });
    await me.sees('busy declined.');
    expect(await me.page.getByText('other declined').count()).toBe(0);
  });

  test('a player who is blocked from the inbox cannot invite again until unblocked', async () => {
    const [pest, victim] = [await signUp(nobody, 'pest'), await signUp(nobody, 'quiet')];
    const me = await arriveAs(victim);
    const them = await arriveAs(pest, '/#/players/QUIET');
    await them.button('Invite to a game').click();
    await invite(pest, victim);
    await me.button('Block pest').click();
    await me.answer('Block');
    await me.card('Invitations').waitFor({ state: 'detached' });
    await them.button('Send the invitation').click();
    await them.sees('"quiet" takes no invitations from you.');
    await me.page.getByRole('link', { name: 'Account: quiet' }).click();
    await me.button('Unblock pest').click();
    await me.sees('Nobody. You can block');
    await them.pause();
    await them.button('Send the invitation').click();
    await them.sees('Kept for quiet');
  });

  test('with a short time for each move, the game waits until the host is back at the table', async () => {
    const [host, friend] = [await signUp(nobody, 'hasty'), await signUp(nobody, 'prompt')];
    const me = await arriveAs(host);
    await me.page.getByRole('radio', { name: 'Online table' }).check();
    await me.page.getByLabel('Time for each move').selectOption({ label: '2 minutes' });
    await me.page.getByLabel('Invite to seat 2').fill('promt');
    await me.press('Enter');
    await me.sees('Nobody has the handle "promt".');
    await me.page.getByLabel('Invite to seat 2').fill('prompt');
    await me.press('Enter');
    await me.sees(/^Ready$/);
    const them = await sitAt(friend.at(me.gameId));
    await me.page.getByRole('link', { name: 'Scrabble' }).click();
    await them.sees('Not ready');
    await them.button('Accept').click();
    await them.sees(/^Ready$/);
    await me.card('Waiting for you').getByRole('link').click();
    await them.sees('hasty to move');
  });
});
