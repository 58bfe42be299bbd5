import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useMutation } from '../requests';
import { Button, ErrorMessage } from '../ui/controls';
import { supportsPush, turnNotificationsOff, turnNotificationsOn, wantsNotifications } from './subscription';

/** Why this browser cannot be notified, if it cannot. */
function obstacle(): string | undefined {
  if (!isSecureContext) return 'Browsers allow notifications only over HTTPS, and this page is served without it.';
  if (supportsPush()) {
    return Notification.permission === 'denied'
      ? "Notifications from this site are blocked. Allow them in the browser's settings for the site, then reload."
      : undefined;
  }
  // Only Apple's browsers have `standalone`, and only on a touch screen must the page be installed first.
  return 'standalone' in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0
    ? 'An iPhone or iPad notifies only from an installed page. Press Share, then Add to Home Screen. Open it from there, and sign in with your password or a link code.'
    : 'This browser cannot receive notifications. A private window may be the cause.';
}

async function turnOn(): Promise<void> {
  // First of all, since Safari and Firefox ask only as the direct result of a tap.
  const permission = await Notification.requestPermission();
  if (permission === 'default') throw new Error('The browser needs your permission. Try again, and allow it.');
  if (permission === 'denied') return;
  await turnNotificationsOn().catch((cause: unknown) => {
    if (!(cause instanceof DOMException)) throw cause;
    throw new Error(`This browser's push service is switched off or out of reach. It said: ${cause.message}`);
  });
}

export function NotificationsCard(): JSX.Element {
  const [isOn, setOn] = useState(wantsNotifications);
  const { isBusy, error, run } = useMutation();
  const toggle = (): Promise<void> =>
    (isOn ? turnNotificationsOff() : turnOn()).finally(() => setOn(wantsNotifications()));
  const whyNot = obstacle();
  return (
    <section class="card stack" aria-label="Notifications">
      <h2>Notifications</h2>
      <p class="note" role="status">
        {isOn ? 'They are on. This device tells you' : 'They are off. This device can tell you'} of your move, an
        invitation or a near deadline, even with the page closed.
      </p>
      {whyNot === undefined ? (
        <div class="buttons">
          <Button isOff={isBusy} onClick={() => run(toggle)}>
            Turn notifications {isOn ? 'off' : 'on'}
          </Button>
        </div>
      ) : (
        <p class="caution" role="status">
          {whyNot}
        </p>
      )}
      <ErrorMessage text={error} />
    </section>
  );
}
