/** What a problem's `type` leads to. */
import { Refusal } from '../../util/refusal';
import { quoted } from '../../util/text';
import { ERROR_CODES, type ErrorCode } from './error-codes';

const EXPLANATIONS: Readonly<Record<ErrorCode, string>> = {
  'invalid-request': 'A field, parameter or header is missing, unknown or out of range. "errors" names each one.',
  unauthorized: 'Send the token that came with your game or player, as "Authorization: Bearer TOKEN".',
  forbidden:
    "The act needs a seat, the game's ownership, the director's token or a join code that the caller lacks, or the game bars it.",
  'bad-credentials': 'A code works once, and expires. For a lost password, ask the operator for a recovery code.',
  'account-required': 'Rated games and passwords are for accounts. A guest who makes one keeps their games.',
  'seat-reserved': 'Only the invited player may take the seat, unless they decline or the owner frees it.',
  'fair-play': 'The server analyses no board that a game under fair play has at present. Ask again later.',
  'hidden-information': "The answer would show another player's rack, or the bag. Ask again when the game is over.",
  'chat-off': 'Nobody can chat in any game of the tournament until its director turns chat on again.',
  'round-open': 'Wait for the games to end, or enter the missing results. "rounds" of the tournament shows which.',
  'tournament-over': 'Results can still be corrected. To play on, the director raises "rounds".',
  'tournament-full': 'A place comes free when an entrant withdraws. /v1/limits gives the numbers.',
  'too-few-entrants': 'Let more players enter, or end the tournament by setting "rounds" to those that were played.',
  'not-found':
    'The path, game, tournament, pairing, account or word list does not exist. A game may have been deleted, or have expired.',
  'method-not-allowed': 'The Allow header lists the methods that the path takes.',
  'stale-version': 'The game is past "expectedVersion", perhaps by an earlier try of this request. Read it again.',
  'game-not-started': 'Play begins once enough seats are filled and every person is ready.',
  'game-started': 'Players get ready and leave only while a table waits. To leave a game in play, resign.',
  'game-finished': 'A finished game can be read, reviewed and exported, but takes no more moves.',
  'game-not-finished': 'A rematch follows a finished game. Play this one to its end, or resign.',
  paused: 'No clock runs meanwhile. Send the move again once the game shows "paused": false.',
  'handle-taken': 'Handles that differ only in case or Unicode form are the same, and "me" is reserved.',
  'account-exists': "A guest's token turns that guest into the account. To make another account, send no token.",
  'not-your-turn': 'Wait for your turn. If a computer is on turn and does not move by itself, call /computer-move.',
  'name-taken': 'Names at a table must differ by more than their case. Join under another.',
  'table-full': 'Every seat is taken. Anyone may still watch the game.',
  'nothing-to-challenge': 'Only an opponent\'s newest play can be challenged, where "invalidWord" is "challenge".',
  'nothing-to-undo': 'The caller has taken no turn in this game, or all of them have been undone.',
  'lexicon-unavailable': 'The game can be read, but its words cannot be judged until the operator restores the list.',
  'request-in-progress':
    'The first request with this Idempotency-Key has not ended. Send the same again for its answer.',
  'precondition-failed':
    "An action's If-Match must hold an ETag from reading the game at its current version. Read the game again. " +
    'For a file, If-Match or If-Unmodified-Since names a copy that the server no longer has.',
  'too-large': 'The body, file, game or position is larger than this server takes. /v1/limits gives each limit.',
  'range-not-satisfiable': "The Content-Range header gives the file's length. Ask for bytes within it.",
  'off-board': 'The play starts or runs beyond the edge. Rows and columns count from 0.',
  'square-occupied': 'A tile is placed on a taken square, or the word has another letter than the board has there.',
  'no-tiles': 'A play must add a tile to the board, and an exchange must return one. Otherwise, pass.',
  'not-in-line': 'All the tiles of one play go in a single row or a single column.',
  gap: "Every square between a play's first and last tile must hold a tile, new or old.",
  'incomplete-word': 'Spell the whole word, with the tiles on the board directly before and after it.',
  'tiles-not-in-rack': 'Use only tiles that you hold. A blank is a lower-case letter in a play, and "?" in a rack.',
  'misses-start': 'The first play must cover the square that the game gives as "start".',
  'not-connected': 'Each play after the first must adjoin a tile on the board.',
  'word-too-short': 'A play must form a word of at least two tiles.',
  'invalid-words': 'Each word that a play forms must be in the game\'s word list. "words" lists those that are not.',
  'bag-too-small': "An exchange needs as many tiles in the bag as the game's rules ask for. Play or pass instead.",
  'invalid-file': 'The file is not a sound .scrabble, JSON, GCG or CGP file. "line" is the line at fault.',
  'invalid-position': 'The position is not a sound CGP line, or does not suit this kind of analysis.',
  'not-representable': 'The game has something that the format cannot express. The format "json" holds any game.',
  'idempotency-key-reused': 'An Idempotency-Key stands for one route, query and body. Make a new one for each request.',
  'rate-limited': 'Wait for the seconds in the Retry-After header. /v1/limits gives each rate.',
  internal: "The fault is the server's. Its operator can find the cause in the log, by the X-Request-Id header.",
  busy: 'Its workers or streams are all taken, it is stopping, or it cannot write. Try again after Retry-After.',
};

export function describeProblem(code: string): string {
  if (!Object.hasOwn(ERROR_CODES, code)) throw new Refusal('not-found', `There is no error code ${quoted(code)}.`);
  const [status, title] = ERROR_CODES[code as ErrorCode];
  return `${code} (${status}): ${title}.\n\n${EXPLANATIONS[code as ErrorCode]}\n`;
}
