/** Puts tsoa's validation errors into plain words. */
import type { FieldErrors } from '@tsoa/runtime';
import { fieldError, MAX_FIELD_ERRORS } from '../../util/options';
import type { FieldError } from '../../util/refusal';
import { listOfChoices } from '../../util/text';

const UNION_PREFIX = 'Could not match the union against any of the items. Issues: ';
const MUST_BE = 'must be ';

const EXPECTED: readonly [RegExp, string][] = [
  [/^invalid string/, 'a string'],
  [/^invalid integer/, 'a whole number'],
  [/^invalid boolean/, 'true or false'],
  [/^invalid array/, 'an array'],
  [/^invalid object/, 'an object'],
  [/^No matching model/, 'a whole number'],
];

function plainMessage(message: string): string {
  if (message.endsWith('is an excess property and therefore is not allowed')) return 'is not a known field';
  if (message.endsWith('is required')) return 'is required';
  const choices = /^should be one of the following; \[(.*)\]$/.exec(message)?.[1].replaceAll("'", '"').split(',');
  const expected = (choices && listOfChoices(choices)) ?? EXPECTED.find(([pattern]) => pattern.test(message))?.[1];
  return expected ? MUST_BE + expected : `is invalid (${message})`;
}

/** tsoa writes an index as `$0`, and drops the path above an array that is inside another. */
function fieldName(name: string, within: string): string {
  const path = name.replace(/^body\./, '').replace(/(^|\.)\$(?=\d)/g, '$1');
  return path.startsWith(within) ? path : `${within}.${path}`;
}

/** A value that has the outer shape of one alternative is judged as that one. Otherwise all are named. */
function unionErrors(field: string, alternatives: FieldErrors[]): FieldError[] {
  const errors = alternatives.flatMap((alternative) => translate(alternative, field));
  const inner = errors.filter((error) => error.field !== field);
  if (inner.length > 0) return inner;
  return [{ field, message: MUST_BE + listOfChoices(errors.map(({ message }) => message.replace(MUST_BE, ''))) }];
}

function translate(errors: FieldErrors, within: string): FieldError[] {
  return Object.entries(errors)
    .slice(0, MAX_FIELD_ERRORS)
    .flatMap(([name, { message }]) => {
      const field = fieldName(name, within);
      if (!message.startsWith(UNION_PREFIX)) return { field, message: plainMessage(message) };
      return unionErrors(field, JSON.parse(message.slice(UNION_PREFIX.length)) as FieldErrors[]);
    });
}

export function toFieldErrors(errors: FieldErrors): FieldError[] {
  return translate(errors, '')
    .slice(0, MAX_FIELD_ERRORS)
    .map(({ field, message }) => fieldError(field, message));
}
