import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useServer } from '../support/api';
import { temporaryFolder } from '../support/files';
import { describeInFirefox, eventually, NARROW, useFirefox } from '../support/firefox';

const nobody = useServer();

describeInFirefox('the page in Firefox', () => {
  const downloads = temporaryFolder();
  const { arrive, sitAt } = useFirefox(nobody, downloads);

  test('a game against the computer is played to its end, by mouse, keyboard and hint', async () => {
    const game = await nobody.create({ name: 'Me', level: 'greedy', bag: 'CATSDOGHENXQIZEEIIRRNNLLUUAAOO' });
    const me = await sitAt(game);
    await me.drag('C', 'H8');
    await me.type('I8', 'at');
    for (;;) {
      const { version } = await game.read();
      await me.click(/^Play \d+$/);
      const now = await eventually(async () => {
        const read = await game.read();
        return read.version > version && read.toMove !== 1 && read;
      });
      if (now.status === 'finished') break;
      await me.sees(/^Your turn$/);
      await me.click(/^Hint$/);
      await me.click(/ for \d+$/);
    }
    const [{ seats, result }, { turns }] = [await game.read(), await game.read('/history')];
    expect([turns[0].word, turns[2].type]).toEqual(['CAT', 'play']);
    await me.sees(new RegExp(`won with ${seats[result.winners[0]].score}`));
    expect(await me.flaws()).toEqual([]);
  });

  test('two people open a table, join it, chat and move', async () => {
    const host = await arrive();
    await host.click(/^Online table/);
    await host.fill(/^Your name/, 'Host');
    await host.click(/^Open the table$/);
    await host.sees(/Waiting for players/);
    const guest = await arrive(`/#/games/${host.gameId}`, NARROW);
    await guest.fill(/^Your name/, 'Guest');
    await guest.click(/^Join$/);
    await guest.click(/^I am ready$/);
    await host.sees(/^Ready$/);
    await host.click(/^I am ready$/);
    await guest.find('.hand .rack');

    const { toMove, seats } = await nobody.at(host.gameId).read();
    const [first, second] = toMove === 0 ? [host, guest] : [guest, host];
    await first.click(/^Pass$/);
    await first.click(/^Pass$/, 'dialog button');
    await second.sees(new RegExp(`${seats[toMove].name} passed`));
    await second.sees(/^Your turn$/);
    await host.click(/^Chat/);
    await host.fill(/^Message$/, 'Good luck\n');
    await guest.sees(/Host: Good luck/);
    expect(await guest.flaws()).toEqual([]);
  });

  test('a file is opened, reviewed and saved', async () => {
    const me = await arrive();
    await me.click(/^Open a .scrabble or GCG file$/);
    await (await me.find('select', /^Word list$/)).select('english');
    await (await me.page.$('input[type=file]'))!.uploadFile(join(__dirname, '..', 'data', 'club-night.gcg'));
    await me.click(/^Go on$/);
    await me.click(/^Review$/);
    await me.click(/^Show every rack$/);
    await me.sees(/^Word list: english$/);
    await me.sees(/^Club night$/);
    await me.click(/^Next$/);
    await me.sees(/Away exchanged IOQV/);
    expect(await me.count('.board .tile')).toBe('CRANE'.length);
    expect(await me.flaws()).toEqual([]);

    await me.click(/^Save$/);
    await me.click(/^\.gcg/);
    const saved = join(downloads, `game-${me.gameId.slice(0, 8)}.gcg`);
    expect(await eventually(() => existsSync(saved) && readFileSync(saved, 'utf8'))).toContain('#title Club night');
  });

  test('the home screen checks a word, finds anagrams and starts a game', async () => {
    const me = await arrive('/', NARROW);
    await me.fill(/^Check a word/, 'lane\n');
    await me.sees(/^LANE is a word in the english list/);
    await me.click(/^ELAN$/);
    await me.sees(/^ELAN is a word/);
    expect(await me.flaws()).toEqual([]);
    await me.click(/^Start the game$/);
    await me.sees(/^Your turn$/);
    expect(await me.count('.hand .tile')).toBe(7);
  });
});
