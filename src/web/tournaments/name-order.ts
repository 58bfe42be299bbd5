/** Sorts entrants, and finds them. */
import type { Tournament } from '../../client/api';

interface Named {
  readonly name: string;
}

/** In Spanish, Ñ is a letter of its own after N. "Pupil 2" comes before "Pupil 10". */
export function byName({ lexicon }: Tournament): (a: Named, b: Named) => number {
  const { compare } = new Intl.Collator(lexicon === 'spanish' ? 'es' : undefined, { numeric: true });
  return (a, b) => compare(a.name, b.name);
}

function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
}

/** Whatever the case and the accents. */
export function holdsText(name: string, sought: string): boolean {
  return folded(name).includes(folded(sought));
}
