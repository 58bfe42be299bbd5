import type { JSX } from 'preact';
import type { WordCheck } from '../../client/api';
import { definitionLabel } from '../../client/wording';

/** A word's definitions, or the first `few`. Those of a slur stay folded, since a class may be watching. */
export function WordMeaning({ check, few }: { check: WordCheck; few?: number }): JSX.Element | null {
  const { word, valid, offensive, definitions } = check;
  if (!valid) return null;
  if (definitions.length === 0) return <p class="note">This list has no definition of it.</p>;
  const labels = definitions.map(definitionLabel);
  const senses = (
    <ul class="senses">
      {definitions.slice(0, few).map(({ text }, index) => (
        <li key={index}>
          {labels[index] && labels[index] !== labels[index - 1] && <i class="note">{labels[index]}: </i>}
          <bdi>{text}</bdi>
        </li>
      ))}
    </ul>
  );
  return offensive ? (
    <details key={word}>
      <summary>Show its meaning</summary>
      {senses}
    </details>
  ) : (
    senses
  );
}
