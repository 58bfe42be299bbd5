import { secureRandom, shuffled } from '../../core/random';
import { endingByRuling } from '../../rules/ending';
import type { Position } from '../../rules/state/events';
import { startGame } from '../../rules/state/opening';
import { appendEvents } from '../../rules/state/replay';
import { atLine } from '../../util/refusal';
import { lineAt, oneLine } from '../../util/text';
import { randomTileWarnings, type ReadOptions, type ReadResult } from '../game-record';
import { SETUP_PRAGMAS } from '../gcg/pragmas';
import { parseCgp } from './parse';

/**
 * Fills the racks from the shuffled bag. If it holds too few, the racks that were left empty share them first, since a
 * short rack is then likely to be whole; and the mover's is the likeliest of all.
 */
function withFullRacks(position: Position, rackSize: number): Position {
  const bag = shuffled(position.bag, secureRandom);
  const racks = position.racks.map((rack) => [...rack]);
  const [mover, ...opponents] = racks;
  for (const group of [[...opponents, mover].filter(({ length }) => length === 0), opponents, [mover]]) {
    for (let size = 0; size < rackSize; size++) {
      for (const rack of group) if (rack.length === size) rack.push(...bag.splice(0, 1));
    }
  }
  const named = position.racks.map((rack, seat) => (rack.length < racks[seat].length ? rack : null));
  return { ...position, racks, named, bag };
}

/** A game that begins from the position, with a human in each seat. */
export function readCgpFile(text: string, options: ReadOptions): ReadResult {
  const { lexicon, lex, setup, position, ruling, warnings } = atLine(lineAt(text, text.search(/\S/)), () =>
    parseCgp(text, options),
  );
  const opening = withFullRacks(position, setup.rackSize);
  const seats = opening.racks.map(() => ({ kind: 'human' as const }));
  const isLacking = warnings.some(({ code }) => code === 'unknown-lexicon');
  const heading = isLacking
    ? { nicknames: [], pragmas: [oneLine(`#${SETUP_PRAGMAS.lexicon} ${lex ?? ''}`)] }
    : undefined;
  const started = startGame(setup, opening, ruling !== undefined);
  const game = ruling ? appendEvents(started, endingByRuling(started.state, ruling)) : started;
  return {
    record: { ...game, lexicon, seats, heading, comments: [] },
    warnings: [...warnings, ...randomTileWarnings(position.bag.length - opening.bag.length)],
  };
}
