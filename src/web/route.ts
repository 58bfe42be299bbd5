/** Routes live in the address's fragment, so the page works under any path that a proxy gives it. */
import { useLayoutEffect, useState } from 'preact/hooks';

export const HOME = '#/';

export interface Route {
  readonly gameId?: string;
  readonly isReview: boolean;
}

export function gameLink(id: string): string {
  return `#/games/${id}`;
}

export function reviewLink(id: string): string {
  return `${gameLink(id)}/review`;
}

export function goTo(link: string): void {
  location.hash = link;
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener('hashchange', follow);
    return (): void => removeEventListener('hashchange', follow);
  }, []);
  const match = /^#\/games\/([\w-]+)(\/review)?/.exec(hash);
  return { gameId: match?.at(1), isReview: match?.at(2) !== undefined };
}
