import type { JSX } from 'preact';
import type { Game } from '../../client/api';
import { wantsNotifications } from '../notifications/subscription';
import { ACCOUNT } from '../route';
import { paceOf, type Pace } from './pace';

const WARNINGS: Readonly<Record<Pace, string>> = {
  untimed: '',
  quick:
    'The clock may start at any moment, so stay here. ' +
    'If you leave this page or switch to another, your Ready is taken back until you return.',
  slow:
    'You stay ready when you leave, so the clock may start without you. ' +
    'Look at the home screen from time to time: a game that waits for you comes first there.',
};

const IN_TOURNAMENT = 'The clock may start at any moment, so stay here. You stay ready even if your screen goes dark.';

/** It is there before its text is, so that a screen reader speaks the text when it comes. */
export function ReadyWarning({ game: { rules, tournament }, isReady }: { game: Game; isReady: boolean }): JSX.Element {
  const warning = tournament && paceOf(rules) === 'quick' ? IN_TOURNAMENT : WARNINGS[paceOf(rules)];
  const text = isReady ? warning : '';
  const needsTelling = paceOf(rules) === 'slow' && !wantsNotifications();
  return (
    <div role="status">
      {text ? (
        <p class="caution">
          {text} {needsTelling && <a href={ACCOUNT}>Or turn notifications on.</a>}
        </p>
      ) : null}
    </div>
  );
}
