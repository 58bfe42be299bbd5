/** What a notification says. It tells only what a spectator can see, since a lock screen shows it to anyone. */
import { Alphabet } from '../../core/alphabet';
import { isRuling, type Result, type Ruling, type TurnEvent } from '../../rules/state/events';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../util/durations';
import { listOfAll, oneLine, plural, shortened } from '../../util/text';
import { holds } from '../access/seats';
import { titleOf } from '../games/queries';
import type { Notification } from './notification';

/** Plain text, of one line each. */
export interface Wording {
  readonly title: string;
  readonly body: string;
}

/** At four bytes a character, both still fit the 4 kB of a push message. */
const MAX_TITLE_LENGTH = 120;
const MAX_BODY_LENGTH = 400;

const DEEDS: Readonly<Partial<Record<TurnEvent['type'], string>>> = {
  exchange: 'exchanged tiles',
  pass: 'passed',
  forfeit: 'lost a turn',
  'challenge-lost': 'lost a turn',
  withdrawn: 'had a play challenged off',
  resign: 'resigned',
};

const RULINGS: Readonly<Record<Ruling['reason'], string>> = {
  forfeit: 'The game ended by forfeit.',
  adjudication: 'The director decided the result.',
};

function nameAt({ game, playerId }: Notification, seat: number): string {
  return holds({ id: playerId }, game.seats[seat]) ? 'You' : (game.seats[seat].name ?? '');
}

/** Such as "Your move: Friday club", or for a game with no title, "Your move against Ann". */
function headline({ game, playerId }: Notification, subject: string, preposition = 'against'): string {
  const title = titleOf(game);
  if (title) return `${subject}: ${title}`;
  const others = game.seats.flatMap((seat) => (holds({ id: playerId }, seat) ? [] : (seat.name ?? [])));
  return others.length > 0 ? `${subject} ${preposition} ${listOfAll(others)}` : subject;
}

/** Anyone can take any name, so an account goes by its handle, and a guest is marked as one. */
function senderOf({ game, from }: Notification): string {
  if (!from) return 'Someone';
  const name = game.seats.find((seat) => holds(from, seat))?.name ?? from.name;
  return from.handle ?? `A guest called "${name}"`;
}

function lastTurnOf(notification: Notification): string {
  const { turns, setup } = notification.game.state;
  const event = turns
    .slice(0, notification.turnCount)
    .findLast(({ event: { type } }) => type === 'play' || type in DEEDS)?.event;
  if (!event) return 'The game has started.';
  const name = nameAt(notification, event.seat);
  if (event.type === 'resign' && (event.reason === 'time' || event.reason === 'idle'))
    return `${name} ran out of time.`;
  if (event.type !== 'play') return `${name} ${DEEDS[event.type] ?? ''}.`;
  const word = Alphabet.of(setup.tileSet).symbols(event.words[0].tiles).join('');
  return `${name} played ${word} for ${event.score}.`;
}

function scoresOf(notification: Notification): string {
  return `${notification.game.state.seats.map(({ score }, seat) => `${nameAt(notification, seat)} ${score}`).join(', ')}.`;
}

function verdictOf(notification: Notification, { winners }: Result): string {
  const winnerNames = listOfAll(winners.map((seat) => nameAt(notification, seat)));
  return winners.length === 0 ? 'Nobody won.' : `${winnerNames} ${winners.length === 1 ? 'won' : 'tied'}.`;
}

function roughly(ms: number): string {
  if (ms >= 2 * DAY_MS) return plural(Math.round(ms / DAY_MS), 'day');
  if (ms >= 2 * HOUR_MS) return plural(Math.round(ms / HOUR_MS), 'hour');
  return plural(Math.max(Math.round(ms / MINUTE_MS), 1), 'minute');
}

function callToTable({ game: { tournament }, deadline, isStale }: Notification): string {
  if (!tournament) return 'The table has enough players, and waits for you.';
  const warning = deadline && !isStale ? ` Get ready within about ${roughly(deadline.inMs)}, or you forfeit.` : '';
  return `Your table for round ${tournament.round} waits for you.${warning}`;
}

function titleAndBody(notification: Notification): [string, string] {
  const { type, game, turnCount, deadline, isStale } = notification;
  const title = titleOf(game);
  const table = title ? `"${title}"` : `a ${game.rated ? 'rated ' : ''}game`;
  switch (type) {
    case 'your-move': {
      const scores = turnCount > 0 && !isStale ? scoresOf(notification) : '';
      return [headline(notification, 'Your move'), `${lastTurnOf(notification)} ${scores}`];
    }
    case 'deadline-near': {
      const over = game.isPaused ? 'The game is paused.' : 'The turn is over.';
      const left = deadline && !isStale ? `You have about ${roughly(deadline.inMs)} left to move.` : over;
      return [headline(notification, 'Time is running out'), left];
    }
    case 'invitation':
      return [`${senderOf(notification)} invites you to play`, `A seat is kept for you in ${table}.`];
    case 'invitation-declined':
      return [`${senderOf(notification)} declined your invitation`, `Their seat in ${table} is open to others.`];
    case 'ready-needed':
      return [headline(notification, 'Ready to play', 'with'), callToTable(notification)];
    case 'game-finished': {
      const { result } = game.state;
      const cause = isRuling(result) ? RULINGS[result.reason] : lastTurnOf(notification);
      const scores = turnCount > 0 ? scoresOf(notification) : '';
      return [
        headline(notification, 'Game over'),
        `${cause} ${result ? verdictOf(notification, result) : ''} ${scores}`,
      ];
    }
  }
}

export function wordingOf(notification: Notification): Wording {
  const [title, body] = titleAndBody(notification);
  return { title: shortened(oneLine(title), MAX_TITLE_LENGTH), body: shortened(oneLine(body), MAX_BODY_LENGTH) };
}
