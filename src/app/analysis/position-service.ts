import { phoniesOf, phonyWarnings, type NamedMove } from '../../analysis/named-moves';
import type { AnalysisNotes } from '../../analysis/notes';
import { detailsOf, type PositionDetails } from '../../analysis/position/details';
import { readEditedPosition, type PositionEdits } from '../../analysis/position/edit';
import { followLine, judgeMoveAt, rootOf, scenarioAt, type VariationStep } from '../../analysis/position/variation';
import type { SpelledMove } from '../../analysis/spelled-move';
import type { Catalog } from '../../catalog/catalog';
import type { SpelledRun } from '../../formats/notation';
import type { GameStore } from '../../store/game-store';
import { parseOption } from '../../util/options';
import type { Workers } from '../../workers/pool/pool';
import { requireAnalysable } from '../access/fair-play';
import { jobOptionsFor, type Requester } from '../requester';
import { NAMED_MOVES_OPTION, SCORES_OPTION } from './options';

export interface PositionRequest extends PositionEdits {
  readonly line?: readonly VariationStep[];
  readonly move?: NamedMove;
  readonly lastPlay?: SpelledRun;
}

export interface DescribedPosition extends PositionDetails, AnalysisNotes {
  readonly line: { readonly seat: number; readonly move: SpelledMove }[];
  readonly move?: SpelledMove;
  readonly invalidWords: string[];
}

/** Sets positions up and plays variations from them. It stores nothing. */
export class PositionService {
  constructor(
    private readonly catalog: Catalog,
    private readonly workers: Workers,
    private readonly games: GameStore,
  ) {}

  async describe(request: PositionRequest, requester?: Requester): Promise<DescribedPosition> {
    const { line = [], move: named, lastPlay } = request;
    parseOption('line', NAMED_MOVES_OPTION, line);
    parseOption('scores', SCORES_OPTION, request.scores);
    const start = readEditedPosition(this.catalog, request);
    const node = followLine(rootOf(start), line);
    const tried = named ? [{ scenario: scenarioAt(node), move: judgeMoveAt(node, 'move', named) }] : [];
    const moves = [...node.turns, ...tried];
    for (const board of new Set([...node.turns.map(({ scenario }) => scenario.board), node.state.board]))
      await requireAnalysable(this.games, start.setup.layout, board);
    const details = detailsOf(this.catalog, node, lastPlay);
    const spelled =
      moves.length === 0 ? [] : await this.workers.run('analysis', 'valueMoves', { moves }, jobOptionsFor(requester));
    return {
      ...details,
      line: node.turns.map(({ seat }, index) => ({ seat, move: spelled[index] })),
      move: spelled.at(node.turns.length),
      invalidWords: tried.flatMap(({ scenario, move }) => phoniesOf(scenario, move)),
      lexicon: start.lexicon.id,
      warnings: [...start.warnings, ...moves.flatMap(({ scenario, move }) => phonyWarnings(scenario, [move]))],
    };
  }
}
