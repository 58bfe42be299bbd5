import { isVisible, splitLines } from '../../../util/text';

/** A list's own number or bullet, which is no part of a name. */
const LIST_MARK = /^(?:\d+[.)]\s|\d+\t|[-*•–]\s)/;
const QUOTED_CELL = /^"(.*)"$/;

/** The names in a list from a document or a spreadsheet, one to a line. The cells of a row make one name. */
export function namesInList(text: string): string[] {
  return splitLines(text)
    .map((line) => line.trim().replace(LIST_MARK, '').replace(/\s+/g, ' ').trim())
    .map((name) =>
      name.replace(QUOTED_CELL, (cell, inner: string) =>
        /^(?:[^"]|"")*$/.test(inner) ? inner.replaceAll('""', '"') : cell,
      ),
    )
    .filter(isVisible);
}
