import {
  endgameOf,
  hiddenCountOf,
  requireInPlay,
  requirePreEndgame,
  scenarioFromCgp,
} from '../../analysis/cgp-scenario';
import type { EndgameAnalysis } from '../../analysis/endgame';
import type { InferenceAnalysis, InferenceQuery } from '../../analysis/inference';
import type { MoveQuery, RankedMoves } from '../../analysis/move-list';
import { judgeMoveFromHiddenRack, judgeMoves, phonyWarnings, type NamedMove } from '../../analysis/named-moves';
import { analysisNotesFor, type AnalysisNotes } from '../../analysis/notes';
import type { PreEndgameAnalysis } from '../../analysis/pre-endgame';
import type { SimulationAnalysis, SimulationQuery } from '../../analysis/simulation';
import { tilesUsedBy } from '../../analysis/spelled-move';
import { scenarioOf } from '../../bots/bot';
import type { Catalog } from '../../catalog/catalog';
import { withTiles } from '../../core/board';
import { secureRandom } from '../../core/random';
import { endgameFrom } from '../../engine/endgame/solver';
import type { Move } from '../../engine/movegen/move-generator';
import type { Scenario } from '../../engine/scenario';
import { parseCgp, type CgpPosition } from '../../formats/cgp/parse';
import { requireActive } from '../../rules/moves/actions';
import { viewGame, visibilityForSeat } from '../../rules/state/view';
import type { GameStore } from '../../store/game-store';
import type { JsonText } from '../../util/json';
import { parseOption, parseOptions } from '../../util/options';
import type { JobOptions, Workers } from '../../workers/pool/pool';
import { requireAnalysable, requireAnalysableGame } from '../access/fair-play';
import { authorizeSeat } from '../access/policy';
import type { Game } from '../games/game';
import type { Player } from '../players/player';
import { jobOptionsFor, type Requester } from '../requester';
import {
  INFERENCE_OPTIONS,
  MOVE_LIST_OPTIONS,
  NAMED_MOVES_OPTION,
  SIMULATION_OPTIONS,
  timeMsOption,
  type TimedSearch,
} from './options';
import { runEndgame } from './run-endgame';

export interface PositionQuery {
  readonly position: string;
  readonly lexicon?: string;
}

interface TimedQuery extends PositionQuery {
  readonly timeMs?: number;
}

interface QueryWithMoves extends TimedQuery {
  readonly moves?: readonly NamedMove[];
}

function notesOn({ lexicon, warnings }: CgpPosition, scenario: Scenario, moves: readonly Move[] = []): AnalysisNotes {
  return { lexicon: lexicon.id, warnings: [...warnings, ...phonyWarnings(scenario, moves)] };
}

/** Answers questions about positions. Whatever may take long runs in a worker. */
export class AnalysisService {
  constructor(
    private readonly catalog: Catalog,
    private readonly workers: Workers,
    private readonly games: GameStore,
    private readonly maxSearchMs: number,
  ) {}

  async moves(
    request: PositionQuery & Partial<MoveQuery>,
    requester?: Requester,
  ): Promise<JsonText<RankedMoves & AnalysisNotes>> {
    const job = await this.read(request);
    const query = parseOptions(MOVE_LIST_OPTIONS, request);
    const key = JSON.stringify(['moves', request.position, request.lexicon, query]);
    return this.workers.run('analysis', 'rankMoves', { ...job, ...query }, { ...jobOptionsFor(requester), key });
  }

  async hints(
    game: Game,
    player: Player,
    query: Partial<MoveQuery>,
    requester?: Requester,
  ): Promise<JsonText<RankedMoves & AnalysisNotes>> {
    const seat = authorizeSeat(player, game, 'hint');
    requireActive(game.state);
    await requireAnalysableGame(this.games, game);
    const lexicon = this.catalog.pinnedLexicon(game.lexicon);
    const scenario = scenarioOf({ lexicon, view: viewGame(game.state, visibilityForSeat(seat)), seat });
    const notes = analysisNotesFor(this.catalog, game);
    const page = parseOptions(MOVE_LIST_OPTIONS, query);
    // The seat is in the key, since its hints show its rack.
    const key = JSON.stringify(['hints', game.id, game.version, seat, page]);
    const jobOptions = { ...jobOptionsFor(requester, game.id), key };
    return this.workers.run('analysis', 'rankMoves', { scenario, notes, ...page }, jobOptions);
  }

  async endgame(request: QueryWithMoves, requester?: Requester): Promise<EndgameAnalysis & AnalysisNotes> {
    const jobOptions = this.timedOptionsFor(request, 'endgame', requester);
    const { scenario, moves, notes } = await this.readWithMoves(request, endgameOf);
    return { ...(await runEndgame(this.workers, endgameFrom(scenario), moves, jobOptions)), ...notes };
  }

  async preEndgame(
    request: QueryWithMoves & { readonly withOthers?: boolean },
    requester?: Requester,
  ): Promise<PreEndgameAnalysis & AnalysisNotes> {
    const jobOptions = this.timedOptionsFor(request, 'preEndgame', requester);
    const { withOthers } = request;
    const { notes, ...job } = await this.readWithMoves(request, requirePreEndgame);
    return {
      ...(await this.workers.run('analysis', 'analysePreEndgame', { ...job, withOthers }, jobOptions)),
      ...notes,
    };
  }

  async simulation(
    request: QueryWithMoves & Partial<Omit<SimulationQuery, 'moves'>>,
    requester?: Requester,
  ): Promise<SimulationAnalysis & AnalysisNotes> {
    const jobOptions = this.timedOptionsFor(request, 'simulation', requester);
    const { seed = secureRandom(2 ** 32), ...effort } = parseOptions(SIMULATION_OPTIONS, request);
    const { notes, ...job } = await this.readWithMoves(request, requireInPlay);
    return {
      ...(await this.workers.run('analysis', 'simulateMoves', { ...job, seed, ...effort }, jobOptions)),
      ...notes,
    };
  }

  async inference(
    request: TimedQuery & Partial<InferenceQuery> & { readonly move: NamedMove },
    requester?: Requester,
  ): Promise<InferenceAnalysis & AnalysisNotes> {
    const jobOptions = this.timedOptionsFor(request, 'inference', requester);
    const { seed = secureRandom(2 ** 32), limit } = parseOptions(INFERENCE_OPTIONS, request);
    const parsed = await this.parse(request);
    const hiddenCount = hiddenCountOf(parsed);
    const scenario = scenarioFromCgp(parsed, hiddenCount);
    const rackCount = scenario.rack.length + hiddenCount;
    requireInPlay(scenario, rackCount);
    const move = judgeMoveFromHiddenRack(scenario, rackCount, request.move);
    if (move.type === 'play')
      await requireAnalysable(this.games, scenario.setup.layout, withTiles(scenario.board, move.placements));
    const observed = { ...scenario, rackCount, used: tilesUsedBy(move), moveScore: move.score };
    const analysis = await this.workers.run('analysis', 'analyseInference', { observed, seed, limit }, jobOptions);
    return { ...analysis, ...notesOn(parsed, scenario, [move]) };
  }

  private timedOptionsFor(request: TimedQuery, search: TimedSearch, requester?: Requester): JobOptions {
    const timeMs = parseOption('timeMs', timeMsOption(search, this.maxSearchMs), request.timeMs);
    return { ...jobOptionsFor(requester), time: { maxMs: timeMs, dueInMs: timeMs } };
  }

  private async parse({ position, lexicon }: PositionQuery): Promise<CgpPosition> {
    const parsed = parseCgp(position, { catalog: this.catalog, lexicon: this.catalog.requestedLexicon(lexicon) });
    await requireAnalysable(this.games, parsed.setup.layout, parsed.position.board);
    return parsed;
  }

  private async read(request: PositionQuery): Promise<{ scenario: Scenario; notes: AnalysisNotes }> {
    const parsed = await this.parse(request);
    const scenario = scenarioFromCgp(parsed);
    return { scenario, notes: notesOn(parsed, scenario) };
  }

  /** `check` refuses a position that does not suit the search, before any move is blamed. */
  private async readWithMoves(
    request: QueryWithMoves,
    check: (scenario: Scenario) => void,
  ): Promise<{ scenario: Scenario; moves: Move[]; notes: AnalysisNotes }> {
    const { moves: named = [] } = request;
    parseOption('moves', NAMED_MOVES_OPTION, named);
    const parsed = await this.parse(request);
    const scenario = scenarioFromCgp(parsed);
    check(scenario);
    const moves = judgeMoves(scenario, named);
    return { scenario, moves, notes: notesOn(parsed, scenario, moves) };
  }
}
