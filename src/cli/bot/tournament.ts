/** `bot --tournament`: enters a tournament, and plays its games there until no more can come. */
import type { Entrant, Tournament } from '../../client/api';
import type { ScrabbleClient } from '../../client/client';
import { followTournament, type TournamentState } from '../../client/follow-tournament';
import { persist } from '../../client/retry';
import { isSeated } from '../../client/seats';
import { DAY_MS } from '../../util/durations';
import { reportOnStderr } from '../catalog';
import { resolveLink } from '../remote/options';
import { withFreeName } from '../remote/seat';
import type { Defer } from '../remote/teardown';
import type { GameFilter } from './accept/game-queue';
import { prepareMyTables } from './accept/my-tables';
import { log } from './log';
import { fallbackNameOf, type BotOptions } from './options';
import { withConnection } from './with-connection';

/** An entry that it holds stays as it is, so that a restart does not undo a withdrawal. */
async function enter(client: ScrabbleClient, tournament: Tournament, options: BotOptions): Promise<Entrant> {
  const { id, entrants, myEntrantId } = tournament;
  const { code, joinCode } = options;
  const held = entrants.find((entrant) => entrant.id === myEntrantId);
  if (held) return held;
  const { entrant } = await (code === undefined
    ? withFreeName(client, options.name, fallbackNameOf(options), (name) =>
        client.enterTournament(id, { name, joinCode, bot: true, self: true }),
      )
    : persist(() => client.enterTournament(id, { code, bot: true })));
  return entrant;
}

/** The bot's last words, once it has no game left and will get none. It throws if the entry is no longer its own. */
function endingOf({ tournament, standings }: TournamentState, entrantId: string): string | undefined {
  const { entrants, myEntrantId, rounds, status } = tournament;
  const entrant = entrants.find(({ id }) => id === entrantId);
  if (entrant && myEntrantId !== entrantId) throw new Error('Another player has taken over this entry, with a code.');
  // A game in play goes on after a withdrawal.
  if (rounds.at(-1)?.pairings.some((each) => each.entrants.includes(entrantId) && each.status !== 'finished'))
    return undefined;
  if (!entrant || entrant.withdrawn) return 'It has been withdrawn from the tournament.';
  const standing = standings.find((each) => each.entrant.id === entrantId);
  if (status !== 'finished' || !standing) return undefined;
  const { rank, wins, losses, spread } = standing;
  return `The tournament is over. It ranks ${rank} of ${standings.length}: won ${wins}, lost ${losses}, spread ${spread}.`;
}

function untilEnding(client: ScrabbleClient, id: string, entrantId: string, signal: AbortSignal): Promise<string> {
  return new Promise((resolve, reject) => {
    const onChange = (state: TournamentState): void => {
      const ending = endingOf(state, entrantId);
      if (ending !== undefined) resolve(ending);
    };
    followTournament(client, id, { signal, onChange }).catch(reject);
  });
}

async function play(client: ScrabbleClient, id: string, options: BotOptions, defer: Defer): Promise<void> {
  const isNewPlayer = !client.keyring.token;
  const tournament = await client.tournament(id);
  if (tournament.overTheBoard) throw new Error('That tournament is played on real boards, so a bot cannot enter.');
  const plays: GameFilter = (game) => game.tournament?.id === id && game.status !== 'finished' && isSeated(game);
  // An entrant has one game at a time, so no other needs its place.
  const tables = await prepareMyTables(client, options, { plays, places: 1, idleMs: DAY_MS }, defer);
  const entrant = await enter(client, tournament, options);
  log(`Entered in ${tournament.name} as ${entrant.name}.`);
  // It is said at once, since a process that is killed has no last words.
  if (isNewPlayer) reportOnStderr(`To carry on after a restart, set SCRABBLE_TOKEN=${client.keyring.token ?? ''}`);
  const ending = await Promise.race([untilEnding(client, id, entrant.id, tables.signal), tables.follow()]);
  if (!ending) return;
  await tables.finish();
  log(ending);
}

export async function playTournament(options: BotOptions): Promise<void> {
  const { url, id } = resolveLink('tournament', options.url, options.tournament);
  if (url === undefined || id === undefined) throw new Error("--tournament needs the tournament's link, or --url too.");
  // This `code` leads to an entry, and signs nobody in.
  await withConnection(url, { ...options, code: undefined }, ({ client }, defer) => play(client, id, options, defer));
}
