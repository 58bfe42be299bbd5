export type WebPush = typeof import('web-push');

/** It is an ES module, and would add some 50 ms to every start, so it is loaded at first need. */
export function loadWebPush(): Promise<WebPush> {
  return import('web-push');
}
