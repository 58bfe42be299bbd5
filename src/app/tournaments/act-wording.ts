/** Says in a sentence what the director did. */
import type { Score } from '../../pairing';
import { MINUTE_MS } from '../../util/durations';
import { listOfAll, plural } from '../../util/text';
import { entrantsById } from './progress';
import type { Act, Tournament } from './tournament';

/** One who left without being paired is no longer in the tournament. */
const UNKNOWN_NAME = 'an entrant';
const MOST_NAMES = 6;

function resultText(names: readonly string[], score?: Score): string {
  if (score?.wins.every((win) => win === 0)) return `both ${listOfAll(names)} lose`;
  return names.map((name, seat) => `${name} ${score?.scores[seat] ?? 0}`).join(', ');
}

function waitText(ms: number): string {
  return ms % MINUTE_MS === 0 ? plural(ms / MINUTE_MS, 'minute') : plural(Math.round(ms / 1000), 'second');
}

export function actText(tournament: Tournament, act: Act): string {
  const { type, round = 0, entrants = [], score, oldScore, value } = act;
  const names = entrants.map((id) => entrantsById(tournament.entrants).get(id)?.name ?? UNKNOWN_NAME);
  const who = names.length > MOST_NAMES ? `${names.length} entrants` : listOfAll(names);
  switch (type) {
    case 'entrant-added':
      return `The director entered ${who}.`;
    case 'entrant-removed':
      return `The director withdrew ${who}.`;
    case 'code-issued':
      return `The director made a code to let ${who} back in.`;
    case 'entry-claimed':
      return `The entry of ${who} moved to another device, with the director's code.`;
    case 'round-redone':
      return `The director paired round ${round} again${who && `, for ${who}`}.`;
    case 'round-paused':
      return `The director paused round ${round}.`;
    case 'round-resumed':
      return `The director resumed round ${round}.`;
    case 'game-paused':
      return `The director paused the game of ${who} in round ${round}.`;
    case 'game-resumed':
      return `The director resumed the game of ${who} in round ${round}.`;
    case 'result-corrected':
      return `The director corrected a result of round ${round}: ${resultText(names, score)}. It was ${resultText(names, oldScore)}.`;
    case 'result-adjudicated':
      return `The director adjudicated a game of round ${round}: ${resultText(names, score)}.`;
    case 'forfeit-declared':
      return `The director ruled a forfeit by ${listOfAll(names.filter((_, seat) => score?.wins[seat] === 0))} in round ${round}.`;
    case 'chat-off':
      return 'The director turned chat off.';
    case 'chat-on':
      return 'The director turned chat on.';
    case 'rounds-changed':
      return `The director set the tournament to ${plural(value ?? 0, 'round')}.`;
    case 'deadline-changed':
      return value
        ? `From the next pairing, players have ${waitText(value)} to get ready.`
        : 'From the next pairing, players have no deadline to get ready.';
  }
}
