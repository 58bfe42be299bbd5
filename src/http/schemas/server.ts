import type { Integer, Level } from './common';

export interface Health {
  status: 'ok';
}

export interface Addresses {
  /**
   * Where others on this machine's networks can reach the server, the likeliest first. Empty unless the caller is on the
   * server's own machine, and comes through no proxy.
   */
  urls: string[];
  /** The server listens on a loopback address alone. Start it with `HOST=0.0.0.0` to let other machines in. */
  localOnly: boolean;
}

export interface RatedLevel {
  id: Level;
  /**
   * An Elo rating from games between the levels, with `static` at 1800. A level that is 200 points ahead wins about three
   * games of four. It is not on the scale of any players' association.
   */
  rating: Integer;
  /** Its place on the ladder, from 1 for the weakest. Null for a level that is off the ladder. */
  step: Integer | null;
}

export interface LevelPage {
  items: RatedLevel[];
  nextCursor: string | null;
}

/** The most that this server takes of each thing. */
export interface Limits {
  /** Bytes in a JSON body. */
  bodyBytes: Integer;
  /** Bytes in an imported file. */
  fileBytes: Integer;
  /** Turns in an imported file. */
  fileTurns: Integer;
  /** Turns in a game. At this limit, or the next two, a game can only be resigned, and its clocks stop. */
  gameTurns: Integer;
  /** A game's `version`. */
  gameChanges: Integer;
  /** Bytes in a game's stored history. */
  gameBytes: Integer;
  /** Times that a player has sat down or switched `ready` at one table. After that, they can only get ready or leave. */
  seatChanges: Integer;
  /** A waiting table's `version`, from which only its owner can free a seat. */
  tableChanges: Integer;
  /** Shuffles by one seat at a table. */
  seatShuffles: Integer;
  /** Lines of comment in an imported file. */
  commentLines: Integer;
  /** Characters of comment in an imported file. */
  commentLength: Integer;
  /** Levels of nesting in JSON. */
  jsonDepth: Integer;
  /** Rows, and columns, of a board. */
  boardSide: Integer;
  /** Squares of a strip. */
  stripLength: Integer;
  rackSize: Integer;
  /** Tiles in a game's bag and racks. */
  bagSize: Integer;
  seats: Integer;
  /** Characters in a name or a join code. */
  nameLength: Integer;
  /** Characters in a chat message. */
  chatLength: Integer;
  /** Chat messages from one player in one game, in any minute. */
  chatPerMinute: Integer;
  /** Chat messages in one game. At a table, each seat has an equal share of this and the next. */
  chatMessages: Integer;
  /** Bytes in one game's chat: its texts and their senders' names, in UTF-8. */
  chatBytes: Integer;
  /** Requests from one IP address in a minute, or null if there is no limit. */
  requestsPerMinute: Integer | null;
  /** Games started or imported from one IP address in an hour, or null if there is no limit. It may add cards as often, and its tournaments may make as many tables. */
  gamesPerHour: Integer | null;
  /** Event streams open at once. */
  streams: Integer;
  /** Event streams open at once from one IP address. */
  streamsPerAddress: Integer;
  /** Items in a page of a list. */
  pageSize: Integer;
  /** Moves, or anagrams, in one answer. */
  results: Integer;
  /** Tiles and `?` in the `pattern` of a word search. */
  patternTiles: Integer;
  /** The `offset` of a list of moves. */
  moveOffset: Integer;
  /** Legal plays in a position whose moves are listed, or hinted at. */
  listedPlays: Integer;
  /** Legal plays of either rack in an endgame. */
  endgamePlays: Integer;
  /** The `moves` or the `line` of one analysis. */
  namedMoves: Integer;
  /** Jobs that may wait for a worker in each queue. A full queue refuses the caller with the most in it. */
  queuedSearches: Integer;
  /** The `timeMs` of an analysis. */
  searchMs: Integer;
  /** Unfinished deep reviews of one player. Callers with no token count as one player of their address. */
  reviewsPerPlayer: Integer;
  /** Unfinished deep reviews from one IP address. */
  reviewsPerAddress: Integer;
  /** Unfinished deep reviews in all. */
  queuedReviews: Integer;
  /** Moves in a game that is reviewed deeply. */
  reviewTurns: Integer;
  /** Deep reviews that a game keeps for each of its players, and for everyone else together. The oldest goes first. */
  keptReviews: Integer;
  /** Entrants of one tournament who have not withdrawn. */
  entrants: Integer;
  /** Entrants of one tournament with those who have withdrawn, and the times that players may enter it by themselves. */
  entries: Integer;
  /** Rounds of one tournament. */
  rounds: Integer;
  /** Recorded acts of one tournament's director. At this limit or the next, its open games can still be resumed and ended. */
  directorActs: Integer;
  /** Bytes in a tournament's stored history, without its games. */
  tournamentBytes: Integer;
  /** Cards of one player. */
  cards: Integer;
  /** Words of a search that one request makes cards of. */
  cardSearchWords: Integer;
  /** Words in the answer to a card. */
  answerWords: Integer;
  /** Words of one play, for the word judge. */
  judgedWords: Integer;
  /** Milliseconds that a computer thinks over one move. */
  thinkMs: Integer;
  /** Characters in an `Idempotency-Key`. */
  idempotencyKeyLength: Integer;
  /** Hours for which an `Idempotency-Key` is remembered. */
  idempotencyKeyHours: Integer;
  /** Characters in a game's `title`, or a tournament's name. */
  titleLength: Integer;
  /** Characters in a handle. */
  handleLength: Integer;
  /** Characters in a password. */
  passwordLength: Integer;
  /** Tokens of one player. Signing in once more revokes the one that has been unused longest. */
  devices: Integer;
  /** Unused link codes of one player. One more ends the oldest. */
  linkCodes: Integer;
  /** Accounts that one player has blocked. */
  blocks: Integer;
  /** Unanswered invitations that one account may have. A rematch is never refused for this or the next two. */
  invitations: Integer;
  /** Of those, from any one account. */
  invitationsFromAccount: Integer;
  /** Of those, from all guests together. */
  invitationsFromGuests: Integer;
  /** Days that an untouched game is kept, or null for ever. */
  keepDays: number | null;
}
