import { humanLikePlayer } from './human-like';

/** A kitchen-table player: a wide everyday vocabulary, an eye for most good spots, and the sense to keep a blank. */
export const medium = humanLikePlayer({
  vocabulary: 'wide',
  chanceOfSeeing: 0.95,
  forATileOverFour: 0.9,
  forACrossWord: 0.93,
  forABlank: 0.95,
  leaveWeight: 0.8,
  overlooks: 0.25,
});
