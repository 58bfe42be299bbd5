/** Puts a failed request into a player's words. The API's own speak of fields, routes, tokens and seat numbers. */
import type { FieldError, Problem } from '../client/api';
import { ApiError, ConnectionError, messageOf } from '../client/errors';
import { plainWord } from '../client/wording';
import { MINUTE_MS, durationText } from './durations';

type Wording = string | ((problem: Problem) => string);

/** The first pattern that matches has its say. Its sentence may hold the pattern's groups, as `$1`. */
type Rewordings = readonly (readonly [pattern: RegExp, sentence: string])[];

function reworded(text: string, rewordings: Rewordings): string | undefined {
  const [pattern, sentence = ''] = rewordings.find(([each]) => each.test(text)) ?? [];
  return pattern?.exec(text)?.[0].replace(pattern, sentence);
}

/** What a player calls each field that the page lets them type in. */
export type FieldNames = Readonly<Partial<Record<string, string>>>;

const TYPED_FIELDS: FieldNames = {
  name: 'Your name',
  'seats.0.name': 'Your name',
  'seats.1.name': 'The name of seat 2',
  'seats.2.name': 'The name of seat 3',
  'seats.3.name': 'The name of seat 4',
  joinCode: 'The join code',
  text: 'That message',
  title: 'The title',
  handle: 'The handle',
  password: 'The password',
  code: 'The code',
  rounds: 'The number of rounds',
  scores: 'A score',
  'scores.0': 'A score',
  'scores.1': 'A score',
};

const TYPING_FAULTS: Rewordings = [
  [/from (?!1 )(\d+) to (\d+) characters/, 'must have from $1 to $2 characters.'],
  [/(\d+) characters/, 'is too long: it may have up to $1 characters.'],
  [/visible character|is required/, 'needs a letter or a digit.'],
  [/control characters/, 'holds a character that cannot be shown. Type it afresh.'],
  [/must differ/, 'is taken by another seat. Choose another.'],
];

/** These match the field's name and its message together. */
const OTHER_FAULTS: Rewordings = [
  [/^seats\.\d\.invite is (".*"), but no account/, 'Nobody has the handle $1. Check how your friend spells it.'],
  [/^seats\.\d\.invite is (".*") again/, '$1 is invited to two seats.'],
  [/^seats\.\d\.invite is your own/, 'That is your own handle, and you have a seat already.'],
  [/^multipliers .* to (\d+) squares/, 'A strip may have up to $1 squares.'],
  [/^multipliers/, 'Those multipliers will not do. Give a small number for each square, such as 1 2 1 3.'],
  [/^(?:game\.)?(?:lexicon|tileSet) /, 'This server does not have that word list, or its tiles. Choose another.'],
  [/^layout .*at most (\d+) rows/, 'This server takes boards of up to $1 × $1. Choose a smaller one.'],
  [/^(?:bag|rackSize) /, 'That game has more tiles than this server allows. Choose another board.'],
  [/^layout/, 'This server does not have that board. Choose another.'],
  [/^(?:racks|line)\S* has (\d+) tiles, but the rack holds (\d+)/, 'That is $1 tiles, but the rack holds $2.'],
  [/^line\S* has (\S+) too many/, 'The board and the other racks leave too few tiles: $1 is missing.'],
  [/^line must list at most (\d+)/, 'A variation may have up to $1 moves.'],
  [/^\S*move comes after the end/, 'The game is over before that move.'],
  [
    /^lastPlay(?:\.at)? (?:is not|must be)/,
    'That play is not on the board. Give its square and its word, such as 8D CR.NE.',
  ],
  [/^lastPlay has more/, 'That is more than a rack. Put a dot for each tile that was there before.'],
  [/has (".*"), which is no \S+ tile/, 'There is no tile $1 in this language.'],
  [/^racks may be empty/, 'Only one player can have gone out. Give the tiles that the others hold.'],
  [/^pairs\S* names (".*"), who has withdrawn/, '$1 has withdrawn.'],
  [/^pairs\S* names .* second time/, 'Choose two different entrants.'],
  [/^pairs/, 'One of those two has left the tournament.'],
  [/^letters .* to (\d+) tiles/, 'Give from 1 to $1 letters.'],
];

function fieldSentence({ field, message }: FieldError, fieldNames: FieldNames): string {
  const subject = fieldNames[field] ?? TYPED_FIELDS[field];
  if (subject) return `${subject} ${reworded(message, TYPING_FAULTS) ?? `${message}.`}`;
  return reworded(`${field} ${message}`, OTHER_FAULTS) ?? `The server did not accept that: ${field} ${message}.`;
}

/** For a code with several causes, where any that is not listed is in plain words already. */
function byCause(rewordings: Rewordings): Wording {
  return ({ detail }) => reworded(detail, rewordings) ?? detail;
}

/** The details of the other codes are plain enough, such as "QZ is not in the word list." */
const WORDINGS: Readonly<Partial<Record<string, Wording>>> = {
  unauthorized: 'The server does not know this browser as a player of the game.',
  'bad-credentials': ({ detail }) => (detail.startsWith('That code') ? detail : 'That is not your password.'),
  'handle-taken': 'That handle is taken. Choose another.',
  'account-exists': 'This browser is signed in to an account already.',
  'account-required': 'That needs an account. Sign in, or make one.',
  'seat-reserved': 'That seat is kept for someone else. You may watch.',
  forbidden: byCause([
    [/no seat in this game|Seat \d+ is not yours/, 'You have no seat in this game.'],
    [/^(You hold another entry.*?\.)/, '$1 Open the link on another device, or in a private window.'],
    [/^.*tournament.*$/, '$&'],
    [/^(.* join code\.)/, '$1 Ask the host for it.'],
    [/has removed you/, 'The host has removed you, so you cannot sit down here again.'],
    [/Only computers have seats/, 'Only computers play in this game.'],
  ]),
  'hidden-information': "That would show other players' tiles, so it must wait until the game is over.",
  'not-found': byCause([
    [/^You have no card/, 'This card has been removed. Skip it.'],
    [/no tournament/, 'There is no such tournament. It may have been deleted.'],
    [/has no entrant/, 'That entrant has left the tournament.'],
    [/has no pairing/, 'That pairing has been redone.'],
    [/no game/, 'There is no such game. It may have been deleted.'],
    [/push/i, 'This server has notifications switched off.'],
    [/no word list/, 'This server does not have that word list.'],
    [/nothing at/, 'The server has nothing by that name.'],
  ]),
  'stale-version': 'The game has just moved on. Look, and try again.',
  'game-started': byCause([
    [/^Pairing/, 'One of those games has begun, so its pairing stays.'],
    [/nothing to redo/, 'There is nothing to redo: everyone has a pairing that stays.'],
    [/later round/, 'A later round has been paired, so this one stays as it is.'],
    [/./, 'The game has just started.'],
  ]),
  'tournament-over': 'The tournament is over. Only its director can add rounds to it.',
  'tournament-full': byCause([[/most entrants, (\d+)/, 'The tournament is full, with $1 entrants.']]),
  'table-full': 'Someone has just taken the last seat. You may watch.',
  'not-your-turn': byCause([
    [/is out/, 'You are out of this game.'],
    [/finish with the racks/, 'The last play ends the game. Challenge it, or count the racks.'],
    [/last play ends the game/, 'The last play ends the game. Accept it, or challenge it.'],
    [/turn/, 'It is not your turn yet.'],
  ]),
  'nothing-to-challenge': byCause([
    [/own play/, 'You cannot challenge your own play.'],
    [/no challenges/, 'This game has no challenges.'],
    [/newest play/, 'It is too late to challenge that play.'],
  ]),
  'lexicon-unavailable': ({ detail }) =>
    `This ${/^This (card)|this (tournament)/.exec(detail)?.findLast(Boolean) ?? 'game'}'s word list is no longer on the server. Ask whoever runs it to put the list back.`,
  'too-large': byCause([
    [/^You may have (\d+) cards/, 'You may have up to $1 cards. Remove some first.'],
    [/^This tournament/, 'This tournament is as large as the server allows. Its open games can still end.'],
    [/chat/, "You have used up your part of this game's chat."],
    [/seat changes/, 'You have changed your mind too often at this table.'],
    [/Ask its owner/, 'Too many people have come and gone at this table. Ask its host to free your seat.'],
    [/before play/, 'Too many people have come and gone at this table. Start it as it is, or open a new one.'],
    [/shuffles and exchanges/, 'You have made all the exchanges that this game has room for. Play or pass.'],
    [/This game has reached/, 'This game is as long as the server allows. It can only be saved or resigned.'],
    [/deep review/, 'This game is too long for a deep review.'],
    [/too many to/, 'There are too many possible plays here to look through.'],
    [/file|body/i, 'That is too large for this server.'],
    [/game is too large/, 'That game is too large for this server.'],
  ]),
  'invalid-words': ({ detail }) => plainWord(detail),
  // The API names squares as on a board, but those of a strip have only numbers.
  'off-board': 'The word runs off the edge.',
  'square-occupied': 'One of those squares has a tile on it already.',
  gap: 'The tiles leave a gap. Lay them so that they make one word.',
  'incomplete-word': 'The word must take in the tiles that touch its ends.',
  'nothing-to-undo': 'There is no turn to take back.',
  'no-tiles': 'Choose at least one tile first.',
  'invalid-file': byCause([
    [
      /not a saved game|no game file/,
      'That is not a saved game. Open a .scrabble, GCG, CGP or JSON file that this page or another word-game program saved.',
    ],
  ]),
  'not-representable': 'That kind of file cannot hold this game. Save it as .json.',
  'request-in-progress': 'The server is still at work on that. Try again in a moment.',
  busy: 'The server is busy. Try again in a moment.',
  internal: 'Something went wrong in the server. Try again in a moment.',
};

const RATES: Rewordings = [
  [/being checked/, 'Too many passwords from your network are being checked.'],
  [/wrong tries/, 'There have been too many wrong tries.'],
  [/messages? a minute/, 'You are sending messages too fast.'],
  [/add cards/, 'Cards have been added too often from your network.'],
  [/tables? an hour/, 'The tournaments on your network have made too many tables in the last hour.'],
  [/games? an hour/, 'Too many games have been started from your network.'],
  [/One player .* deep review/, 'You have too many deep reviews under way.'],
  [/deep review/, 'Too many deep reviews are under way from your network.'],
  [/streams/, 'Too many games are open on your network. Close some tabs.'],
];

function rateSentence({ problem, retryAfterMs }: ApiError): string {
  const cause = reworded(problem.detail, RATES) ?? 'Your network is asking too much of the server.';
  const wait = retryAfterMs > MINUTE_MS ? Math.ceil(retryAfterMs / MINUTE_MS) * MINUTE_MS : retryAfterMs;
  return wait > 0 ? `${cause} Wait ${durationText(wait)}.` : cause;
}

/** `fieldNames` is for a form whose fields mean something else than usual, such as a name that is not the player's. */
export function explain(error: unknown, fieldNames: FieldNames = {}): string {
  if (error instanceof ConnectionError) return 'The server cannot be reached. Try again in a moment.';
  if (!(error instanceof ApiError)) return messageOf(error);
  if (error.problem.code === 'rate-limited') return rateSentence(error);
  // An analysis begins a refusal with the move's place in the request.
  const problem = { ...error.problem, detail: error.problem.detail.replace(/^(?:[\w.]*moves?[.\d]*|lastPlay): /, '') };
  if (problem.code === 'invalid-request') {
    const sentences = problem.errors?.map((each) => fieldSentence(each, fieldNames));
    return [...new Set(sentences)].join(' ') || problem.detail;
  }
  const wording = WORDINGS[problem.code] ?? problem.detail;
  return typeof wording === 'string' ? wording : wording(problem);
}
