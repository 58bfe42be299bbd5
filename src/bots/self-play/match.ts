export interface SideResult {
  score: number;
  turns: number;
  plays: number;
  playPoints: number;
  thinkingMs: number;
}

export interface GameResult {
  /** The first level's: 1, 0, or a half for a tie. */
  readonly win: number;
  readonly sides: readonly SideResult[];
}

export function emptySide(): SideResult {
  return { score: 0, turns: 0, plays: 0, playPoints: 0, thinkingMs: 0 };
}
