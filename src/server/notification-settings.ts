import { KNOWN_PUSH_HOSTS, parsePushHost, type PushHost } from '../app/notifications/push/hosts';
import type { NotificationSettings, PushSettings, WebhookSettings } from '../app/notifications/settings';
import { badSetting, type Environment } from './environment';

const PUSH_MODES = ['on', 'listed', 'off'] as const;
/** Apple refuses a contact whose domain does not exist. This one does, and is reserved, so mail to it reaches nobody. */
const DEFAULT_CONTACT = 'mailto:scrabble-server@example.com';
const CONTACT_PATTERN = /^(mailto:[^\s@]+@|https:\/\/)[\w-]+(\.[\w-]+)+([:/?]\S*)?$/;
const SECRET_PATTERN = /^whsec_((?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?)$/;
const [MIN_SECRET_BYTES, MAX_SECRET_BYTES] = [24, 64];

function readHost(text: string): PushHost {
  const host = parsePushHost(text);
  if (host) return host;
  const expected = 'hosts or origins, such as push.example.com, *.example.com or http://127.0.0.1:8080';
  throw badSetting('SCRABBLE_PUSH_HOSTS', expected, text);
}

function readPush(environment: Environment): PushSettings | undefined {
  const mode = environment.choice('SCRABBLE_PUSH', PUSH_MODES);
  const listed = (environment.text('SCRABBLE_PUSH_HOSTS')?.match(/[^\s,]+/g) ?? []).map(readHost);
  const contact = environment.text('SCRABBLE_PUSH_CONTACT') ?? DEFAULT_CONTACT;
  if (!CONTACT_PATTERN.test(contact) || !URL.canParse(contact))
    throw badSetting('SCRABBLE_PUSH_CONTACT', 'a mailto: or https: URL with a full domain name', contact);
  if (mode === 'off') return undefined;
  return { hosts: mode === 'on' ? [...KNOWN_PUSH_HOSTS, ...listed] : listed, contact };
}

function isWebhookUrl(text: string): boolean {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return false;
  const { username, password } = new URL(text);
  return username === '' && password === '';
}

function isSecret(text: string): boolean {
  const { length } = Buffer.from(SECRET_PATTERN.exec(text)?.[1] ?? '', 'base64');
  return length >= MIN_SECRET_BYTES && length <= MAX_SECRET_BYTES;
}

/** An error repeats neither value, since a URL may hold a secret too. */
function readWebhook(environment: Environment): WebhookSettings | undefined {
  const [url = '', secret = ''] = ['URL', 'SECRET'].map((name) => environment.text(`SCRABBLE_WEBHOOK_${name}`));
  if (url === '' && secret === '') return undefined;
  if (!isWebhookUrl(url))
    throw new Error('SCRABBLE_WEBHOOK_URL must be an http: or https: URL, with no user name or password.');
  if (!isSecret(secret)) {
    const size = `${MIN_SECRET_BYTES} to ${MAX_SECRET_BYTES} random bytes`;
    throw new Error(`SCRABBLE_WEBHOOK_SECRET must be whsec_ and then ${size} as base64.`);
  }
  return { url, secret };
}

export function readNotificationSettings(environment: Environment): NotificationSettings {
  return { push: readPush(environment), webhook: readWebhook(environment) };
}
