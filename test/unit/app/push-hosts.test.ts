import { pushServiceOf } from '../../../src/app/notifications/push/hosts';
import { readSettings } from '../../../src/server/settings';

const serviceOf = (endpoint: string, settings = {}) =>
  pushServiceOf(endpoint, readSettings(settings).notifications.push!.hosts);

test.each([
  ['https://fcm.googleapis.com/fcm/send/a:b', 'https://fcm.googleapis.com'],
  ['HTTPS://FCM.googleapis.com:443/wp/a', 'https://fcm.googleapis.com'],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', 'https://*.push.services.mozilla.com'],
  ['https://web.push.apple.com/a', 'https://*.push.apple.com'],
  ['https://wns2-par02p.notify.windows.com/w/?token=a%2b', 'https://*.notify.windows.com'],
])('%s is known', (endpoint, service) => {
  expect([serviceOf(endpoint), serviceOf(endpoint, { SCRABBLE_PUSH: 'listed' })]).toEqual([service, undefined]);
});

test.each([
  'http://fcm.googleapis.com/a',
  'https://fcm.googleapis.com:8443/a',
  'https://web.push.apple.com:8443/a',
  'https://a.fcm.googleapis.com/a',
  'https://storage.googleapis.com/a',
  'https://fcm.googleapis.com.example/a',
  'https://webpush.apple.com/a',
  'https://push.apple.com/a',
  'https://.push.apple.com/a',
  'https://me@fcm.googleapis.com/a',
  'https://:secret@fcm.googleapis.com/a',
  'https://fcm.googleapis.com@push.example/a',
  'https://push.example\\@fcm.googleapis.com/a',
  'https://push.example/.push.apple.com',
  'https://push.example#.push.apple.com',
  'blob:https://fcm.googleapis.com/a',
  'https://127.0.0.1/a',
  'fcm.googleapis.com/a',
  '',
])('%s is not', (endpoint) => expect(serviceOf(endpoint)).toBeUndefined());

test.each([
  ['https://push.example/a', true],
  ['https://a.b.many.example/a', true],
  ['http://127.0.0.1:8080/a', true],
  ['https://[::1]:8443/a', true],
  ['http://push.example/a', false],
  ['https://a.push.example/a', false],
  ['https://many.example/a', false],
  ['http://127.0.0.1:8081/a', false],
  ['http://127.0.0.1/a', false],
  ['https://127.0.0.1:8080/a', false],
])("the operator's list admits %s: %s", (endpoint, isAdmitted) => {
  const SCRABBLE_PUSH_HOSTS = 'Push.example, *.many.example http://127.0.0.1:8080/,[::1]:8443';
  expect(serviceOf(endpoint, { SCRABBLE_PUSH_HOSTS }) !== undefined).toBe(isAdmitted);
});
