import { findNodeAtLocation, parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';
import type { ZodType } from 'zod';
import { MAX_JSON_DEPTH, tooDeepAt } from './json';
import { invalidFile, Refusal } from './refusal';
import { lineAt, printable } from './text';

export type JsonPath = readonly (string | number)[];

const MAX_CAUSE_LENGTH = 300;

/** JSON text in a file. It turns a fault in any of its values into a refusal that names the value's line. */
export class JsonSource {
  readonly value: unknown;

  constructor(
    private readonly text: string,
    private readonly firstLine = 1,
  ) {
    const tooDeep = tooDeepAt(text);
    if (tooDeep !== undefined) throw this.faultAt(tooDeep, `The JSON nests more than ${MAX_JSON_DEPTH} deep.`);
    try {
      this.value = JSON.parse(text);
    } catch {
      throw this.syntaxFault();
    }
  }

  /** The value, if it has this shape. */
  parseWith<Shape>(schema: ZodType<Shape>): Shape {
    const parsed = schema.safeParse(this.value);
    if (parsed.success) return parsed.data;
    const [issue] = parsed.error.issues;
    if (issue.code !== 'unrecognized_keys') throw this.errorAt(issue.path as JsonPath, `${issue.message}.`);
    throw this.errorAt([...issue.path, issue.keys[0]] as JsonPath, 'no such field.');
  }

  /** Points at the value, or at the nearest one around it if it is missing. */
  errorAt(path: JsonPath, cause: string): Refusal {
    const root = parseTree(this.text);
    let node = root;
    for (let length = 1; root && length <= path.length; length++) {
      node = findNodeAtLocation(root, path.slice(0, length)) ?? node;
    }
    return this.faultAt(node?.offset ?? 0, path.length > 0 ? `${path.join('.')}: ${cause}` : cause);
  }

  /** Runs `read`, and blames whatever it refuses on the value at `path`, or else on the field that it names. */
  at<T>(path: JsonPath, read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Refusal) || error.code === 'invalid-file') throw error;
      const named = path.length === 0 ? error.details.errors?.at(0) : undefined;
      if (!named) throw this.errorAt(path, error.message);
      const fieldPath = named.field.split('.').map((part) => (/^\d+$/.test(part) ? Number(part) : part));
      throw this.errorAt(fieldPath, `${named.message}.`);
    }
  }

  private syntaxFault(): Refusal {
    const errors: ParseError[] = [];
    try {
      parseTree(this.text, errors, { disallowComments: true });
    } catch {
      // The parser reads on past an error, and broken text can exhaust its stack. Only the first error is needed.
    }
    const first = errors.at(0);
    const cause = first
      ? printParseErrorCode(first.error)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase()
      : 'invalid text';
    return this.faultAt(first?.offset ?? 0, `The JSON is damaged or cut short (${cause}).`);
  }

  private faultAt(offset: number, cause: string): Refusal {
    const linesBefore = lineAt(this.text, offset) - 1;
    return invalidFile(this.firstLine + linesBefore, printable(cause.slice(0, MAX_CAUSE_LENGTH)));
  }
}
