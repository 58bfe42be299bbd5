import { humanLikePlayer } from './human-like';

/** Someone who plays now and then: they know the words of `medium`, but miss many of the places for them. */
export const casual = humanLikePlayer({
  vocabulary: 'wide',
  chanceOfSeeing: 0.46,
  forATileOverFour: 0.8,
  forACrossWord: 0.63,
  forABlank: 0.8,
  unevenness: 3.2,
  leaveWeight: 0.5,
  overlooks: 0.4,
});
