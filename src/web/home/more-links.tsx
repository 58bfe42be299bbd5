import type { JSX } from 'preact';
import {
  ACCOUNT,
  ANALYSIS,
  ARCHIVE,
  CARDS,
  KEEP_SCORE,
  LEADERBOARD,
  profileLink,
  SIGN_UP,
  TOURNAMENTS,
  WORDS,
} from '../route';
import { useAccount, useSession } from '../session';

/** The way to the screens that are not games. */
export function MoreLinks(): JSX.Element {
  const { hasToken } = useSession();
  const account = useAccount();
  const links = [
    ['Cards', CARDS],
    ['Analysis board', ANALYSIS],
    ['Word search', WORDS],
    ['Keep score', KEEP_SCORE],
    ['Tournaments', TOURNAMENTS],
    ['Leaderboard', LEADERBOARD],
    account ? ['My profile', profileLink(account.handle)] : ['Make an account', SIGN_UP],
    ...(hasToken
      ? [
          ['Archived games', ARCHIVE],
          ['Settings', ACCOUNT],
        ]
      : []),
  ];
  return (
    <nav class="card buttons links" aria-label="More">
      {links.map(([text, link]) => (
        <a key={link} class="button quiet" href={link}>
          {text}
        </a>
      ))}
    </nav>
  );
}
