/** The tab's title names the screen, after the count of games that wait for the player. */
import { Observable } from './observable';

export const screenName = new Observable('');
export const waitingCount = new Observable(0);

export function keepTabTitle(): void {
  const show = (): void => {
    const count = waitingCount.value > 0 ? `(${waitingCount.value}) ` : '';
    document.title = count + [screenName.value, 'Scrabble'].filter(Boolean).join(' · ');
  };
  screenName.subscribe(show);
  waitingCount.subscribe(show);
  waitingCount.subscribe(() => {
    // An installed page has no tab, but its icon can carry the count.
    if ('setAppBadge' in navigator) navigator.setAppBadge(waitingCount.value).catch(() => undefined);
  });
}
