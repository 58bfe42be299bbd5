/** One run of a command that answers each line with a line. Its first fault ends it for good. */
import { causeOf } from '../../util/system-error';
import { quoted } from '../../util/text';
import { Forfeit } from './forfeit';
import { killGroup, spawnGroup, type Child } from './process-group';

const MAX_LINE_LENGTH = 65_536;
/** How long it has to tidy up, once its input has ended. */
const GRACE_MS = 2000;
const SHELL_HINTS: Partial<Record<number, string>> = { 126: ' (not executable)', 127: ' (command not found)' };

interface Asker {
  resolve(line: string): void;
  reject(fault: Forfeit): void;
}

function describeExit(status: number | null, signal: string | null): string {
  return status === null
    ? `It was ended by ${signal}.`
    : `It exited with status ${status}${SHELL_HINTS[status] ?? ''}.`;
}

export class LineProcess {
  fault: Forfeit | undefined;
  hasAnswered = false;
  private readonly child: Child;
  private readonly ended: Promise<unknown>;
  private asker: Asker | undefined;
  private received = '';

  constructor(command: string, stderr: 'inherit' | 'ignore' = 'inherit') {
    const child = (this.child = spawnGroup(command, stderr));
    this.ended = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
    child.on('error', (error) => this.fail(`It could not be started: ${causeOf(error)}.`));
    // Unlike `exit`, this comes after the last of its output.
    child.on('close', (status, signal) => this.fail(describeExit(status, signal)));
    // A broken pipe shows as an exit or as silence, which say more.
    child.stdin.on('error', () => undefined);
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.receive(text));
  }

  async ask(line: string, limitMs: number): Promise<string> {
    if (this.fault) throw this.fault;
    let timer: NodeJS.Timeout | undefined;
    return new Promise<string>((resolve, reject) => {
      const asker = (this.asker = { resolve, reject });
      const giveUp = (): void => {
        if (this.asker === asker) this.fail(`It wrote no whole line in ${limitMs} ms. Does it flush its output?`);
      };
      // If it was this process that stalled, the answer is in the pipe, and is read first.
      timer = setTimeout(() => setImmediate(giveUp), limitMs);
      this.child.stdin.write(`${line}\n`);
    }).finally(() => clearTimeout(timer));
  }

  /** Ends it at once, so that nothing more that it writes can be taken for an answer. */
  fail(cause: string): void {
    this.fault ??= new Forfeit(cause);
    killGroup(this.child);
    this.child.stdin.destroy();
    this.child.stdout.destroy();
    this.asker?.reject(this.fault);
    this.asker = undefined;
  }

  async close(): Promise<void> {
    const timer = setTimeout(() => killGroup(this.child), GRACE_MS);
    // Its last words are no fault.
    this.child.stdout.removeAllListeners('data');
    this.child.stdin.end();
    await this.ended;
    clearTimeout(timer);
    this.fail('It has been stopped.');
  }

  private receive(text: string): void {
    this.received += text;
    const end = this.received.indexOf('\n');
    if (!this.asker || (end >= 0 && end + 1 < this.received.length)) {
      const shown = quoted(this.received.replace(/\r?\n/g, '\\n'));
      this.fail(`It wrote more than one line for each question: ${shown}. Logs belong on standard error.`);
    } else if (this.received.length > MAX_LINE_LENGTH) {
      this.fail(`It wrote a line of more than ${MAX_LINE_LENGTH} characters.`);
    } else if (end >= 0) {
      // This also takes off a byte order mark and a carriage return.
      this.asker.resolve(this.received.trim());
      this.asker = undefined;
      this.received = '';
      this.hasAnswered = true;
    }
  }
}
