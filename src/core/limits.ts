/** Sizes that the rules and the engine are built and tested for. Limits that an operator sets are in the settings. */
export const MIN_BOARD_SIDE = 1;
export const MAX_BOARD_SIDE = 25;
export const MAX_RACK_SIZE = 12;
export const MAX_SEATS = 4;
export const MAX_BAG_SIZE = 1000;
export const MAX_TILE_VALUE = 1000;
export const MAX_NAME_LENGTH = 40;

/** With this as the most that one play or a loaded score can be, every total stays an exact integer. */
export const MAX_SCORE = 1e12;
