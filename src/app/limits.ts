/** The caps that an operator may change. */
export interface Limits {
  readonly bodyBytes: number;
  readonly fileBytes: number;
  readonly boardSide: number;
  readonly rackSize: number;
  readonly bagSize: number;
  readonly nameLength: number;
  readonly chatLength: number;
  readonly chatPerMinute: number;
  /** This and the next are null where there is no limit. */
  readonly requestsPerMinute: number | null;
  readonly gamesPerHour: number | null;
  readonly streams: number;
  readonly streamsPerAddress: number;
  readonly queuedSearches: number;
  readonly reviewsPerPlayer: number;
  readonly reviewsPerAddress: number;
  readonly searchMs: number;
  readonly thinkMs: number;
  /** Null keeps games for ever. */
  readonly keepDays: number | null;
}

export const MAX_PAGE_SIZE = 100;
export const MAX_RESULTS = 5000;
export const MAX_MOVE_OFFSET = 1_000_000;
export const MAX_NAMED_MOVES = 100;
export const MAX_JUDGED_WORDS = 30;
export const MAX_CHAT_MESSAGES = 10_000;
export const MAX_CHAT_BYTES = 512 * 1024;
/** These three leave a table's game the changes for all its turns. */
export const MAX_SEAT_CHANGES = 100;
export const MAX_TABLE_CHANGES = 300;
export const MAX_SEAT_SHUFFLES = 50;
/** These three are for deep reviews. */
export const MAX_QUEUED_REVIEWS = 256;
export const MAX_REVIEW_TURNS = 200;
export const KEPT_REVIEWS = 5;
/** These two are for one request about cards. */
export const MAX_CARD_SEARCH_WORDS = 1000;
export const MAX_ANSWER_WORDS = 100;
/** The highest that an operator may set `searchMs`. */
export const MAX_SEARCH_MS = 600_000;
export const MAX_TITLE_LENGTH = 100;
/** These five are for one tournament. */
export const MAX_ENTRANTS = 256;
export const MAX_ROUNDS = 256;
export const MAX_ENTRIES = 1024;
export const MAX_DIRECTOR_ACTS = 5000;
export const MAX_TOURNAMENT_BYTES = 32 * 1024 * 1024;
/** The rest are for one player. */
export const MAX_HANDLE_LENGTH = 30;
export const MAX_PASSWORD_LENGTH = 200;
export const MAX_DEVICES = 100;
export const MAX_DEVICE_NAME_LENGTH = 60;
export const MAX_SIGN_IN_CODES = 10;
export const MAX_BLOCKS = 1000;
export const MAX_CARDS = 50_000;
/** Of the invitations that they have yet to answer. Guests share a limit, since anyone can be any number of them. */
export const MAX_INVITATIONS = { all: 1000, fromInviter: 100, fromGuests: 20 };
