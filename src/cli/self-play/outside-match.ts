/** A match with an outside player. Its games run on this thread, which owns the processes, and levels think in the pool. */
import type { BotView } from '../../bots/bot';
import { isLevel, type Level } from '../../bots/levels';
import { MatchGame, type GameResult, type TimedAction } from '../../bots/self-play/match';
import { botViewFor, openGame, type SelfPlaySetup } from '../../bots/self-play/play-game';
import type { Catalog } from '../../catalog/catalog';
import { cgpOperations } from '../../formats/cgp/write';
import { applyAction } from '../../rules/moves/actions';
import type { Workers } from '../../workers/pool/pool';
import { reportOnStderr } from '../catalog';
import { commandOf, type Contender } from '../outside/contender';
import { Forfeit } from '../outside/forfeit';
import { OutsidePlayer } from '../outside/outside-player';
import { killAllGroups } from '../outside/process-group';
import { onShutdown } from '../signals';

const MAX_REPORTS = 5;

export interface OutsideMatchSetup extends SelfPlaySetup {
  readonly contenders: readonly Contender[];
  readonly timeMs: number;
  readonly seed: number;
  readonly threads: number;
}

export class OutsideMatch {
  /** For each thread, the player of each side. */
  private readonly players: (Level | OutsidePlayer)[][];
  private readonly operations: string;
  private readonly forfeits = [0, 0];

  constructor(
    private readonly match: OutsideMatchSetup,
    catalog: Catalog,
    private readonly pool: Workers,
  ) {
    const { contenders, lexicon, threads, timeMs } = match;
    this.operations = cgpOperations(catalog, lexicon.id, openGame(match, []).state);
    onShutdown(killAllGroups);
    this.players = Array.from({ length: threads }, () =>
      contenders.map((contender) =>
        isLevel(contender) ? contender : new OutsidePlayer({ command: commandOf(contender), timeMs, mayBluff: false }),
      ),
    );
  }

  async play(number: number, thread: number): Promise<GameResult> {
    this.players[thread].forEach((player, side) => {
      // A program that cannot start would say so for every game.
      if (player instanceof OutsidePlayer) player.revive(this.forfeits[side] < MAX_REPORTS ? 'inherit' : 'ignore');
    });
    const game = new MatchGame(this.match.seed, number);
    const opening = openGame(this.match, game.keys);
    let { state } = opening;
    while (state.status === 'active') {
      const botView = botViewFor(this.match.lexicon, state);
      const side = game.sideOf(botView.seat);
      const action = await this.choose(thread, side, botView).then(
        (chosen) => game.noteTurn(botView, chosen),
        (error: unknown) => {
          if (!(error instanceof Forfeit)) throw error;
          this.report(side, number, error);
          return game.noteForfeit(botView);
        },
      );
      ({ state } = applyAction(state, botView.seat, action, opening.context));
    }
    return game.resultOf(state);
  }

  async close(): Promise<void> {
    const outside = this.players.flat().filter((player) => player instanceof OutsidePlayer);
    await Promise.all(outside.map((player) => player.close()));
  }

  private choose(thread: number, side: number, botView: BotView): Promise<TimedAction> {
    const player = this.players[thread][side];
    if (player instanceof OutsidePlayer) return player.choose(botView, this.operations);
    return this.pool.run('move', 'playMatchTurn', { ...botView, level: player, timeMs: this.match.timeMs });
  }

  private report(side: number, number: number, { message }: Forfeit): void {
    const name = `--${'ab'[side]}`;
    const count = ++this.forfeits[side];
    if (count <= MAX_REPORTS) reportOnStderr(`${name} forfeits game ${number + 1}. ${message}`);
    if (count === MAX_REPORTS)
      reportOnStderr(`Further forfeits of ${name} are only counted, and its new processes' standard error is dropped.`);
  }
}
