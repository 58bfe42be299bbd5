import { render } from 'preact';
import { App } from './app';
import { followPlayerStream } from './inbox/player-stream';
import { keepSubscription } from './notifications/subscription';
import { keepSession } from './session';
import { keepTabTitle } from './tab-title';
import { ignoreDoubleTaps } from './ui/double-tap';

ignoreDoubleTaps();
keepTabTitle();
keepSession();
followPlayerStream();
keepSubscription();
// Someone who touches the page will soon want a game's screen. If this fails, that screen says so.
const preload = (): void => void import('./game/game-page').catch(() => undefined);
for (const type of ['pointerdown', 'keydown']) addEventListener(type, preload, { once: true });
render(<App />, document.getElementById('app') ?? document.body);
