/**
 * An option is a zod schema with its type, range, default and description. The same declaration checks requests and
 * files, and `openapi/declared-options.mjs` writes it into the contract.
 */
import { z } from 'zod';
import { invalidFields, type FieldError } from './refusal';
import { listOfChoices, printable } from './text';

export const MAX_FIELD_ERRORS = 10;
const MAX_FIELD_LENGTH = 80;

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): z.ZodInt {
  return z.int(`must be a whole number from ${min} to ${max}`).min(min).max(max);
}

export function oneOf<const Values extends readonly string[]>(
  values: Values,
): z.ZodEnum<{ [Value in Values[number]]: Value }> {
  return z.enum(values, `must be ${listOfChoices(values.map((value) => `"${value}"`))}`);
}

/** An object that refuses any field but these. */
export function optionGroup<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, 'must be an object');
}

/** A field's name may be the caller's own text. */
export function fieldError(field: string, message: string): FieldError {
  return { field: printable(field.slice(0, MAX_FIELD_LENGTH)), message };
}

function fieldErrorsOf(within: string, issue: z.core.$ZodIssue): FieldError[] {
  const fieldAt = (...path: PropertyKey[]): string => [...(within ? [within] : []), ...issue.path, ...path].join('.');
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => fieldError(fieldAt(key), 'is not a known field'));
  return [fieldError(fieldAt(), issue.input === undefined ? 'is required' : issue.message)];
}

/** Gives the value with its defaults filled in, or refuses it by the names of the fields at fault. */
export function parseOption<Schema extends z.ZodType>(field: string, schema: Schema, given: unknown): z.output<Schema> {
  const parsed = schema.safeParse(given, { reportInput: true });
  if (parsed.success) return parsed.data;
  const errors = parsed.error.issues.flatMap((issue) => fieldErrorsOf(field, issue));
  throw invalidFields([...new Map(errors.map((error) => [error.field, error])).values()].slice(0, MAX_FIELD_ERRORS));
}

/** The same for options that stand at the top of a request, among other fields. */
export function parseOptions<Schema extends z.ZodObject>(schema: Schema, request: object): z.output<Schema> {
  return parseOption('', schema, request);
}
