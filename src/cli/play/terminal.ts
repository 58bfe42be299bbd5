/** Lines in and lines out, for a person at a keyboard or for a pipe. */
import { clearLine, createInterface, cursorTo, type Interface } from 'node:readline';
import type { Variables } from '../../server/environment';
import { printable } from '../../util/text';

export function wantsColour(isTerminal: boolean, { NO_COLOR, FORCE_COLOR, TERM }: Variables): boolean {
  if (NO_COLOR) return false;
  return FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : isTerminal && TERM !== 'dumb';
}

export class Terminal {
  readonly isInteractive = process.stdin.isTTY && process.stdout.isTTY;
  readonly hasColour = wantsColour(process.stdout.isTTY, process.env);
  private readonly reader: Interface;
  private readonly lines: AsyncIterator<string, undefined>;
  private isAsking = false;
  /** Lines that were read before the input ended are still given, until `close`. */
  private hasInputEnded = false;
  private isClosed = false;

  constructor() {
    const output = this.isInteractive ? process.stdout : undefined;
    this.reader = createInterface({ input: process.stdin, output, crlfDelay: Infinity });
    this.lines = this.reader[Symbol.asyncIterator]();
    this.reader.on('close', () => (this.hasInputEnded = true)).on('SIGINT', () => this.interrupt());
    // After Ctrl-Z and `fg`, Node leaves the input paused.
    this.reader.on('SIGCONT', () => this.reader.resume());
    // A reader such as `head` may stop early, and a terminal may be closed. Either ends the input, and so the game.
    for (const source of [process.stdin, process.stdout, this.reader]) source.on('error', () => this.close());
  }

  get columns(): number {
    return (process.stdout.isTTY && process.stdout.columns) || 80;
  }

  /** For text that may hold anything that a player or a server wrote. */
  say(...lines: string[]): void {
    this.draw(lines.map(printable));
  }

  /** For lines that are safe already, and may be coloured. What is being typed stays below them. */
  draw(lines: readonly string[]): void {
    if (lines.length === 0) return;
    if (this.isInteractive) {
      cursorTo(process.stdout, 0);
      clearLine(process.stdout, 0);
    }
    process.stdout.write(`${lines.join('\n')}\n`);
    if (this.isAsking && !this.hasInputEnded) this.reader.prompt(true);
  }

  /** Gives undefined when the input has ended. */
  async ask(prompt: string): Promise<string | undefined> {
    if (this.isClosed) return undefined;
    this.isAsking = this.isInteractive && !this.hasInputEnded;
    if (this.isAsking) {
      this.reader.setPrompt(printable(prompt));
      this.reader.prompt(true);
    }
    const { value: line } = await this.lines.next().catch(() => ({ value: undefined }));
    this.isAsking = false;
    // A transcript reads as the game was typed.
    if (!this.isInteractive && line !== undefined) this.say(prompt + line);
    return line;
  }

  /** A script has said what it wants, and is not asked again. */
  async confirm(question: string): Promise<boolean> {
    if (!this.isInteractive || /^y(es)?$/i.test((await this.ask(`${question} (y/n) `))?.trim() ?? '')) return true;
    this.say('Nothing was done.');
    return false;
  }

  close(): void {
    this.isAsking = false;
    if (this.isClosed) return;
    this.isClosed = true;
    this.reader.close();
    process.stdin.destroy();
  }

  /** Ctrl-C drops what has been typed. On an empty line it is the signal, which the terminal no longer sends itself. */
  private interrupt(): void {
    if (this.reader.line === '') process.emit('SIGINT', 'SIGINT');
    else for (const name of ['e', 'u']) this.reader.write(null, { ctrl: true, name });
  }
}
