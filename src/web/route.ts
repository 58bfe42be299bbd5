/** Routes live in the address's fragment, so the page works under any path that a proxy gives it. */
import { useLayoutEffect, useState } from 'preact/hooks';
import type { CardKind } from '../client/api';

export const HOME = '#/';
export const ACCOUNT = '#/account';
export const ANALYSIS = '#/analysis';
export const ARCHIVE = '#/archive';
export const CARDS = '#/cards';
export const JUDGE = '#/judge';
export const KEEP_SCORE = '#/keep-score';
export const LEADERBOARD = '#/leaderboard';
export const NEW_GAME = '#/new';
export const SIGN_IN = '#/sign-in';
export const SIGN_UP = '#/sign-up';
export const TOURNAMENTS = '#/tournaments';
export const WORDS = '#/words';

const PLAIN_SCREENS = [
  'account',
  'archive',
  'keep-score',
  'leaderboard',
  'new',
  'sign-in',
  'sign-up',
  'tournaments',
] as const;

const CARD_KINDS = ['position', 'alphagram'] as const;

const TOURNAMENT_VIEWS = ['standings', 'pairings', 'codes'] as const;

export interface TournamentRoute {
  readonly screen: 'tournament';
  readonly id: string;
  /** With none, the director gets the desk, and anyone else the entrant's screen. */
  readonly view?: (typeof TOURNAMENT_VIEWS)[number];
  readonly code?: string;
}

export type Route =
  | { readonly screen: 'home' | (typeof PLAIN_SCREENS)[number] }
  | { readonly screen: 'game'; readonly id: string; readonly isReview: boolean }
  | { readonly screen: 'cards'; readonly kind?: CardKind }
  | { readonly screen: 'analysis'; readonly query: string }
  | { readonly screen: 'words'; readonly query: string }
  | { readonly screen: 'judge'; readonly query: string }
  | TournamentRoute
  | { readonly screen: 'profile'; readonly handle: string }
  | { readonly screen: 'link'; readonly code: string };

/** The last screen that was not a part of signing in. */
let origin = HOME;

export function gameLink(id: string): string {
  return `#/games/${id}`;
}

export function reviewLink(id: string): string {
  return `${gameLink(id)}/review`;
}

/** The drill of one kind of card, or of both. */
export function cardsLink(kind?: CardKind): string {
  return kind ? `${CARDS}/${kind}s` : CARDS;
}

export function profileLink(handle: string): string {
  return `#/players/${encodeURIComponent(handle)}`;
}

export function linkCodeLink(code: string): string {
  return `#/link/${code}`;
}

export function tournamentLink(id: string): string {
  return `${TOURNAMENTS}/${id}`;
}

/** Leads an entrant back to their entry. */
export function entryCodeLink(id: string, code: string): string {
  return `${tournamentLink(id)}/code/${code}`;
}

export function standingsLink(id: string): string {
  return `${tournamentLink(id)}/standings`;
}

export function pairingsLink(id: string): string {
  return `${tournamentLink(id)}/pairings`;
}

export function codeSheetLink(id: string): string {
  return `${tournamentLink(id)}/codes`;
}

/** With a tournament, the judge leads back to it. */
export function judgeLink(lexicon: string, tournamentId?: string | null): string {
  return `${JUDGE}?${String(new URLSearchParams({ lexicon, ...(tournamentId && { tournament: tournamentId }) }))}`;
}

export function goTo(link: string): void {
  location.hash = link;
}

/** Leaves a sign-in form, which Back then does not return to. By default, for the screen that led to it. */
export function leaveSignIn(link = origin): void {
  location.replace(link);
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function parseRoute(hash: string): Route {
  const game = /^#\/games\/([\w-]+)(\/review)?/.exec(hash);
  if (game) return { screen: 'game', id: game[1], isReview: game.at(2) !== undefined };
  const analysis = /^#\/analysis\/?(?:$|\?(.*))/.exec(hash);
  if (analysis) return { screen: 'analysis', query: analysis.at(1) ?? '' };
  const words = /^#\/words\/?(?:\?(.*))?$/s.exec(hash);
  if (words) return { screen: 'words', query: words.at(1) ?? '' };
  const judge = /^#\/judge\/?(?:\?(.*))?$/s.exec(hash);
  if (judge) return { screen: 'judge', query: judge.at(1) ?? '' };
  const tournament = /^#\/tournaments\/([\w-]+)(?:\/code\/([^/]+)|\/(\w+))?/.exec(hash);
  if (tournament) {
    const code = tournament.at(2);
    const view = TOURNAMENT_VIEWS.find((each) => each === tournament.at(3));
    return { screen: 'tournament', id: tournament[1], view, code: code && decoded(code) };
  }
  const [, name, subject = ''] = hash.split('/');
  // In a request's path, dots alone would mean a folder.
  if (name === 'players' && /[^.]/.test(decoded(subject))) return { screen: 'profile', handle: decoded(subject) };
  if (name === 'cards') return { screen: 'cards', kind: CARD_KINDS.find((kind) => `${kind}s` === subject) };
  if (name === 'link' && subject !== '') return { screen: 'link', code: decoded(subject) };
  return { screen: PLAIN_SCREENS.find((each) => each === name) ?? 'home' };
}

function takeRoute(): Route {
  const route = parseRoute(location.hash);
  // Whoever has a code can take its player's place, so it must not stay in the address or the history.
  if (route.screen === 'tournament' && route.code) history.replaceState(null, '', tournamentLink(route.id));
  if (route.screen === 'link') history.replaceState(null, '', SIGN_IN);
  else if (!route.screen.startsWith('sign-')) origin = location.hash || HOME;
  return route;
}

export function useRoute(): Route {
  const [route, setRoute] = useState(takeRoute);
  useLayoutEffect(() => {
    const follow = (): void => setRoute(takeRoute());
    addEventListener('hashchange', follow);
    return (): void => removeEventListener('hashchange', follow);
  }, []);
  return route;
}
