import { issueRecoveryCode } from '../../src/app/accounts/operator';
import { bodyOf, useServer } from '../support/api';
import { describeInBrowser, PHONE } from '../support/browser';
import { usePage } from '../support/page';
import { PASSWORD, signUp } from '../support/people';
import { newDatabase, openDatabase } from '../support/stores';

let location: string;
const nobody = useServer({}, undefined, async () => (location = await newDatabase()));

describeInBrowser('accounts on the page', () => {
  const { arrive, arriveAs } = usePage(nobody);

  test('a guest signs up and keeps their game, signs out, and signs in again', async () => {
    await signUp(nobody, 'taken');
    const guest = await nobody.create({ name: 'Keeper' });
    const me = await arriveAs(guest.client, '/', { ...PHONE, colorScheme: 'dark' });
    await me.page.getByRole('link', { name: 'Make an account' }).click();
    await me.submitCredentials('TAKEN', PASSWORD);
    await me.sees('That handle is taken.');
    await me.submitCredentials('keeper', 'short');
    await me.sees(/^The password .* 8 /);
    expect(await me.flaws()).toEqual([]);
    await me.submitCredentials('keeper', PASSWORD);
    await me.sees('Keeper 0, Computer 0');

    await me.page.getByRole('link', { name: 'Account: keeper' }).click();
    await me.button('Sign out').click();
    await me.sees('The games that you start or join are kept here.');
    await me.seesTitle('Home · Scrabble');
    expect([(await guest.client.get('/v1/players/me')).status, await me.page.getByRole('alert').count()]).toEqual([
      401, 0,
    ]);

    await me.page.getByRole('link', { name: 'Sign in' }).click();
    await me.submitCredentials('keeper', 'wrong horse');
    await me.sees('That handle and password do not match an account.');
    expect(await me.flaws()).toEqual([]);
    await me.submitCredentials('Keeper', PASSWORD);
    await me.sees('Keeper 0, Computer 0');
  });

  test("a guest is warned before signing out, and before a sign-in takes their games' place", async () => {
    await signUp(nobody, 'returner');
    const guest = await nobody.create();
    const me = await arriveAs(guest.client, '/#/account');
    await me.button('Sign out').click();
    await me.sees('your games and cards are lost for good');
    await me.answer('Cancel');
    await me.page.getByRole('link', { name: 'Sign in' }).click();
    await me.submitCredentials('returner', PASSWORD);
    await me.sees('Leave your guest games behind?');
    expect((await me.client(nobody)).token).toBe(guest.client.token);
    await me.answer('Sign in anyway');
    await me.sees('Friends invite you as returner.');
  });

  test('a link brings a second device in after asking, and that device hears at once when it is revoked', async () => {
    const first = await arriveAs(await signUp(nobody, 'linker'), '/#/account');
    const addresses = { urls: [nobody.url()], localOnly: false };
    await first.page.route('**/v1/addresses', (route) => route.fulfill({ json: addresses }));
    await first.button('Show a link code').click();
    await first.page.getByRole('img', { name: 'QR code' }).waitFor();
    const link = new URL(await first.page.getByLabel('Or open this link there').inputValue());
    expect([link.hash, await first.flaws()]).toEqual([
      `#/link/${await first.page.locator('.link-code').innerText()}`,
      [],
    ]);

    const second = await arrive(`/${link.hash}`, PHONE);
    await second.sees('Sign in on this device?');
    expect([second.page.url(), await second.flaws()]).toEqual([`${nobody.url()}/#/sign-in`, []]);
    await second.button('Sign in').click();
    await second.isSignedInAs('linker');
    await first.sees(/^Chrome on \w+ has signed in\.$/);
    expect(await first.page.locator('.link-code').count()).toBe(0);

    await first.button(/^Revoke Chrome/).click();
    await first.answer('Revoke');
    await second.sees('You have been signed out.');
    expect(await second.flaws()).toEqual([]);
    await second.page.getByRole('link', { name: 'Sign in again' }).click();
    await second.page.getByLabel('Code', { exact: true }).fill(link.hash.split('/')[2]);
    await second.press('Enter');
    await second.sees('That code is wrong, used or too old.');
  });

  test('a recovery code leads to a form that asks for no old password, once', async () => {
    await signUp(nobody, 'forgetful');
    let code = '';
    await nobody.restart(async () => {
      const database = await openDatabase(location);
      ({ code } = await issueRecoveryCode(database, 'forgetful', Date.now()).finally(() => database.close()));
    });
    const me = await arrive('/#/sign-in');
    await me.page.getByLabel('Code', { exact: true }).fill(code.toLowerCase());
    await me.press('Enter');
    await me.sees('You came in with a recovery code.');
    await me.page.getByLabel('New password').fill('battery staple');
    await me.press('Enter');
    await me.page.getByLabel('Old password').waitFor();
    expect((await nobody.post('/v1/tokens', { handle: 'forgetful', password: 'battery staple' })).status).toBe(201);
  });

  test('a player changes their name and password, and deletes themselves; a wrong password signs nobody out', async () => {
    const caller = await signUp(nobody, 'leaver');
    const me = await arriveAs(caller, '/#/account', { ...PHONE, colorScheme: 'dark' });
    const submit = async (fields: Record<string, string>) => {
      for (const [label, text] of Object.entries(fields)) await me.page.getByLabel(label).fill(text);
      await me.press('Enter');
    };
    await submit({ 'Your name': 'Far Gone' });
    await me.sees('Saved.');
    expect(bodyOf(await nobody.get('/v1/players/leaver')).name).toBe('Far Gone');
    await submit({ 'Old password': 'wrong horse', 'New password': 'battery staple' });
    await me.sees('That is not your password.');
    expect(await me.flaws()).toEqual([]);
    await submit({ 'Old password': PASSWORD });
    await me.sees('The password is changed');

    await me.button('Delete my account').click();
    await submit({ 'Your password': 'battery staple' });
    await me.sees('New game');
    expect([(await nobody.get('/v1/players/leaver')).status, await me.page.getByRole('alert').count()]).toEqual([
      404, 0,
    ]);
  });
});
