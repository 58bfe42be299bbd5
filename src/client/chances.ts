/** The chance of winning over a game, as the page and the terminal draw it. */

interface JudgedTurn {
  readonly number: number;
  readonly seat: number;
  readonly winProbability?: number | null;
}

export interface ChancePoint {
  /** The turn after which the chance holds. */
  readonly number: number;
  readonly chance: number;
}

export interface ChanceLine {
  readonly seat: number;
  readonly points: readonly ChancePoint[];
}

function lineOf(seat: number, turns: readonly JudgedTurn[]): ChanceLine {
  const points = turns.flatMap(({ number, seat: mover, winProbability = null }) =>
    winProbability === null ? [] : { number, chance: mover === seat ? winProbability : 1 - winProbability },
  );
  return { seat, points };
}

/**
 * Two players share one line, which is `viewer`'s. With more, a turn tells only of its mover, so each has their own.
 * A lone player has nobody to beat.
 */
export function chanceLines(turns: readonly JudgedTurn[], seatCount: number, viewer = 0): ChanceLine[] {
  if (seatCount < 2) return [];
  const ownLine = (seat: number): ChanceLine =>
    lineOf(
      seat,
      turns.filter((turn) => turn.seat === seat),
    );
  const lines =
    seatCount === 2 ? [lineOf(viewer, turns)] : Array.from({ length: seatCount }, (_, seat) => ownLine(seat));
  return lines.filter(({ points }) => points.length > 0);
}
