/** One tab of the browser follows the player's stream, even while hidden, and tells the others what it hears. */
import { followMyGames } from '../../client/my-games';
import { pause, persist } from '../../client/retry';
import { client, currentToken } from '../connection';
import { readDueGames } from '../home/listings';
import { Observable } from '../observable';
import { PLAYER_STREAM, StreamQuota } from '../stream-quota';
import { waitingCount } from '../tab-title';

interface News {
  readonly waitingCount: number;
}

/** Changes that come this close together are told as one. */
const SETTLE_MS = 150;

/** Rises whenever a list of the player's games may have changed. */
export const gamesRevision = new Observable(0);

const channel = new BroadcastChannel('scrabble-server.my-games');
/** Undefined if the server must be asked. */
let dueIds: ReadonlySet<string> | undefined;
let changeCount = 0;
let isTelling = false;

function show(news: News): void {
  waitingCount.set(news.waitingCount);
  gamesRevision.set(gamesRevision.value + 1);
}

async function tell(): Promise<void> {
  isTelling = true;
  for (let told = -1; told !== changeCount;) {
    told = changeCount;
    const ids = dueIds ?? new Set((await persist(readDueGames).catch(() => [])).map(({ id }) => id));
    if (told === changeCount) dueIds = ids;
    const news: News = { waitingCount: ids.size };
    show(news);
    channel.postMessage(news);
    await pause(SETTLE_MS);
  }
  isTelling = false;
}

function noteChange(mayChangeCount: boolean): void {
  if (mayChangeCount) dueIds = undefined;
  changeCount++;
  if (!isTelling) void tell();
}

/** For a change that the stream does not report, such as archiving. */
export function refreshMyGames(): void {
  noteChange(true);
}

function listen(signal: AbortSignal): void {
  const following = followMyGames(client, {
    signal,
    // An event does not say whether its game is archived, so only the server's list can give the count.
    onEvent: (event) =>
      noteChange(event.name !== 'game' || event.data.game.waitingForMe !== dueIds?.has(event.data.game.id)),
  });
  // It fails when the token is refused, and the change of token is dealt with below.
  following.catch(() => undefined);
}

export function followPlayerStream(): void {
  let following: AbortController | undefined;
  const stop = (): void => {
    following?.abort();
    following = undefined;
  };
  const adjust = (): void => {
    if (!quota.isGranted || currentToken.value === undefined) stop();
    else if (!following) listen((following = new AbortController()).signal);
  };
  const restart = (): void => {
    stop();
    adjust();
  };
  const quota = new StreamQuota(PLAYER_STREAM, adjust);
  const claim = (): void => {
    quota.claim();
    adjust();
  };

  channel.onmessage = ({ data }: MessageEvent<News>): void => {
    dueIds = undefined;
    show(data);
  };
  currentToken.subscribe(() => {
    restart();
    if (currentToken.value === undefined) refreshMyGames();
  });
  // A phone freezes the tabs that are out of sight, and a tab that crashes hands nothing over.
  document.addEventListener('visibilitychange', () => document.hidden || claim());
  for (const type of ['focus', 'pageshow']) addEventListener(type, claim);
  addEventListener('pagehide', () => {
    quota.release();
    adjust();
  });
  // A stream whose network has gone only falls silent.
  addEventListener('online', restart);
  claim();
}
