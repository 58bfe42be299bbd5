/** A program of the user's that chooses moves. Only the command line starts one: no route may. */
import type { BotView } from '../../bots/bot';
import type { TimedAction } from '../../bots/self-play/match';
import { Forfeit } from './forfeit';
import { LineProcess } from './line-process';
import { legalAction, questionFor, readAnswer } from './protocol';

const SILENCE_FACTOR = 10;
const START_UP_MS = 30_000;

export interface OutsideSettings {
  readonly command: string;
  readonly timeMs: number;
  readonly mayBluff: boolean;
}

export class OutsidePlayer {
  private process: LineProcess;
  private isClosed = false;

  constructor(private readonly settings: OutsideSettings) {
    this.process = new LineProcess(settings.command);
  }

  /** Why its process has ended, if it has. */
  get fault(): Forfeit | undefined {
    return this.process.fault;
  }

  /** For the start of a game: replaces a process that has ended. */
  revive(stderr: 'inherit' | 'ignore'): void {
    if (this.isClosed) throw new Error('The outside player has been stopped.');
    if (this.fault) this.process = new LineProcess(this.settings.command, stderr);
  }

  /** Gives a legal action, or throws a `Forfeit`. A shorter `timeMs` hurries it, but it may be silent for as long. */
  async choose(botView: BotView, operations: string, timeMs = this.settings.timeMs): Promise<TimedAction> {
    // It has no way to challenge, so there is nothing to ask.
    if (botView.view.outPlayWaits) return { action: { type: 'pass' }, thinkingMs: 0 };
    const question = questionFor(botView, operations, timeMs);
    const isFirst = !this.process.hasAnswered;
    const limitMs = Math.max(SILENCE_FACTOR * this.settings.timeMs, isFirst ? START_UP_MS : 0);
    const began = performance.now();
    try {
      const line = await this.process.ask(question, limitMs);
      // The rest of a slow first answer is start-up.
      const thinkingMs = Math.min(performance.now() - began, isFirst ? timeMs : Infinity);
      return { action: legalAction(botView, readAnswer(line), this.settings.mayBluff), thinkingMs };
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      // That line may have been a stray one, with the real answer still on its way.
      this.process.fail(error.message);
      throw new Forfeit(`${error.message} The question was: ${question}`);
    }
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.process.close();
  }
}
