import { quoted } from '../util/text';

export type Variables = Readonly<Record<string, string | undefined>>;

const OWN_PREFIX = 'SCRABBLE_';

export function badSetting(name: string, expected: string, value: string): Error {
  return new Error(`${name} must be ${expected}, not ${quoted(value)}.`);
}

/** Reads environment variables by type. An empty one counts as not set. */
export class Environment {
  private readonly asked = new Set<string>();

  constructor(private readonly variables: Variables) {}

  /** Those that look like settings but have not been read, and so are likely to be misspelled. */
  get unread(): string[] {
    return Object.keys(this.variables).filter((name) => name.startsWith(OWN_PREFIX) && !this.asked.has(name));
  }

  text(name: string): string | undefined {
    this.asked.add(name);
    return this.variables[name]?.trim() || undefined;
  }

  integer(name: string, fallback: number, min: number, max: number): number {
    const value = this.text(name) ?? String(fallback);
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw badSetting(name, `a whole number from ${min} to ${max}`, value);
  }

  /** The first choice is the default. */
  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice {
    const value = this.text(name) ?? choices[0];
    const choice = choices.find((each) => each === value.toLowerCase());
    if (choice) return choice;
    throw badSetting(name, `one of ${choices.join(', ')}`, value);
  }
}
