/** The commands that lead from one game on a server to another. */
import { mayAskForRematch } from '../../client/seats';
import { quoted } from '../../util/text';
import { enterGame } from './first-game';
import { inboxLines, readInbox } from './inbox';
import { leaveGame } from './leave-game';
import type { TerminalGame } from './terminal-game';

export async function showInbox(session: TerminalGame): Promise<void> {
  if (!session.remote) throw new Error('There is an inbox only on a server. Give its address with --url.');
  const games = await readInbox(session.client);
  session.listed = games.map(({ id }) => id);
  session.terminal.say(...inboxLines(games), ...(games.length > 0 ? ['Type "open" or "decline", and a number.'] : []));
}

function listedId({ listed }: TerminalGame, typed: string): string {
  const id = listed.find((each, index) => typed === each || typed === String(index + 1));
  if (id === undefined) throw new Error(`${quoted(typed)} is not in the list. Type "inbox" to see it.`);
  return id;
}

async function goTo(session: TerminalGame, id: string, notes: readonly string[] = []): Promise<void> {
  if (id !== session.live.id) await leaveGame(session);
  session.terminal.say(...notes);
  await session.open(id);
}

export async function openListed(session: TerminalGame, typed: string): Promise<void> {
  const id = listedId(session, typed);
  await goTo(session, id, await enterGame(session.client, id));
}

export async function declineListed(session: TerminalGame, typed: string): Promise<void> {
  await session.client.decline(listedId(session, typed));
  session.terminal.say('You have declined.');
}

export async function rematch(session: TerminalGame): Promise<void> {
  if (!mayAskForRematch(session.game)) throw new Error('A rematch is for the players at a table that has finished.');
  await goTo(session, (await session.client.rematch(session.game.id)).game.id);
}
