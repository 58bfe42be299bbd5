import { humanLikePlayer } from './human-like';

/** A club player: has learnt the short words and the likely bingos, looks after the rack, and has good days and bad. */
export const club = humanLikePlayer({
  vocabulary: 'studied',
  chanceOfSeeing: 0.72,
  forATileOverFour: 0.94,
  forACrossWord: 0.88,
  forABlank: 0.95,
  unevenness: 5,
  leaveWeight: 1,
  swapsBadRacks: true,
  overlooks: 0.1,
});
