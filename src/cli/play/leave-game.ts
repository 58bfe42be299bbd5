import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeFileAtomically } from '../../util/whole-file';
import { leaveRemoteGame } from '../remote/seat';
import type { TerminalGame } from './terminal-game';

/** However a person leaves a game, they can come back to it. A script saves what it wants to keep. */
export async function leaveGame({ live, remote, terminal, saved }: TerminalGame): Promise<void> {
  const { game, turns } = live.state;
  if (game && remote) terminal.say(...(await leaveRemoteGame(live, game, remote)));
  live.stop();
  if (remote || !terminal.isInteractive || turns.length <= saved.turns) return;
  const path = join(tmpdir(), `scrabble-${live.id}.json`);
  writeFileAtomically(path, await live.client.exportGame(live.id, 'json'));
  terminal.say(`The game was not saved, so a copy is in the temporary folder. To go on with it: --load ${path}`);
}
