import { humanLikePlayer } from './human-like';

/** A beginner: the commonest words, mostly short, and seldom laid alongside another. */
export const easy = humanLikePlayer({
  vocabulary: 'narrow',
  chanceOfSeeing: 0.25,
  forATileOverFour: 0.6,
  forACrossWord: 0.45,
  forABlank: 0.6,
  leaveWeight: 0,
  overlooks: 0.6,
});
