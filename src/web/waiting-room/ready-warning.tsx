import type { JSX } from 'preact';
import type { Rules } from '../../client/api';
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

/** It is there before its text is, so that a screen reader speaks the text when it comes. */
export function ReadyWarning({ rules, isReady }: { rules: Rules; isReady: boolean }): JSX.Element {
  const text = isReady ? WARNINGS[paceOf(rules)] : '';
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
