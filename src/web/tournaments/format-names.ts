import type { TournamentFormat, TournamentSummary } from '../../client/api';
import { plural } from '../../util/text';
import type { Cards } from '../ui/radio-cards';

export const FORMATS: Cards<TournamentFormat> = {
  swiss: { title: 'Swiss', blurb: 'Winners meet winners, with no repeats. Suits a class or a club.' },
  'round-robin': { title: 'Round robin', blurb: 'Everyone meets everyone. Suits a small group.' },
  'king-of-the-hill': { title: 'King of the hill', blurb: 'First meets second, third meets fourth, repeats or not.' },
};

/** Such as "Swiss", "online" and "24 entrants". */
export function factsOf({ format, overTheBoard, entrantCount }: TournamentSummary): string[] {
  return [FORMATS[format].title, overTheBoard ? 'over the board' : 'online', plural(entrantCount, 'entrant')];
}
