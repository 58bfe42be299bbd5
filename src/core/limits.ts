/** The most that the rules, the engine and the formats are built and tested for. An operator may set some lower. */
export const MAX_BOARD_SIDE = 25;
export const MAX_STRIP_LENGTH = 100;
export const MAX_RACK_SIZE = 12;
export const MAX_SEATS = 4;
export const MAX_BAG_SIZE = 1000;
export const MAX_TILE_VALUE = 1000;
export const MAX_NAME_LENGTH = 200;
export const MAX_FILE_TURNS = 2000;
/** A game that reaches one of these can only be resigned. They keep loading it quick, and its JSON within a file's limits. */
export const MAX_GAME_TURNS = 1000;
export const MAX_GAME_CHANGES = 2000;
export const MAX_GAME_BYTES = 1024 * 1024;
export const MAX_COMMENT_LINES = 1000;
export const MAX_COMMENT_LENGTH = 65_536;
/** A long rack with blanks, on a large and open board, has hundreds of millions of plays. Ordinary positions have under 200,000. */
export const MAX_LISTED_PLAYS = 15_000_000;
export const MAX_ENDGAME_PLAYS = 3_000_000;

/** With this as the most that one play or a loaded score can be, every total stays an exact integer. */
export const MAX_SCORE = 1e12;
