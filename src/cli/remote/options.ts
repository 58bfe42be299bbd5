/** The options that say which game on which server, and as whom. */
import { InvalidArgumentError, Option, type Command } from 'commander';

export interface RemoteOptions {
  readonly url?: string;
  readonly game?: string;
  readonly joinCode?: string;
  readonly token?: string;
  readonly handle?: string;
  readonly code?: string;
}

function serverAddress(text: string): string {
  const url = URL.parse(text.includes('://') ? text : `http://${text}`);
  if (url && /^https?:$/.test(url.protocol) && url.username === '') return url.origin + url.pathname;
  throw new Error('--url must be an address such as http://localhost:3000.');
}

/** A link on the page names both the server and what is on it, whichever option it is given to. */
export function resolveLink(kind: 'game' | 'tournament', url?: string, given?: string): { url?: string; id?: string } {
  const pattern = new RegExp(String.raw`^(.+)#/${kind}s/([\w-]+)`);
  const link = pattern.exec(given ?? '') ?? pattern.exec(url ?? '');
  const [address, id] = [url ?? link?.[1], given === undefined || pattern.test(given) ? link?.[2] : given];
  if (id !== undefined && !/^[\w-]+$/.test(id)) throw new Error(`--${kind} must be a ${kind}'s id, or its link.`);
  return { url: address === undefined ? undefined : serverAddress(address), id };
}

export function resolveRemoteGame({ url, game }: RemoteOptions): { url?: string; id?: string } {
  return resolveLink('game', url, game);
}

export const joinCodeOption = (whose = "the table's"): Option => new Option('--join-code <word>', `${whose} join code`);

const tokenOption = (): Option =>
  new Option('--token <token>', 'be a player that the server knows, to take your seat again')
    .env('SCRABBLE_TOKEN')
    .argParser((text) => {
      if (/^[!-~]*$/.test(text.trim())) return text.trim();
      throw new InvalidArgumentError('A token has no spaces or accents.');
    });

/** The three ways to say who plays. A token in the environment gives way to the other two. */
export function addSignInOptions(command: Command, codeHelp = 'sign in with a link code from another device'): Command {
  return command
    .addOption(
      new Option('--handle <handle>', 'sign in, with the password in SCRABBLE_PASSWORD or typed when asked').conflicts(
        'code',
      ),
    )
    .option('--code <code>', codeHelp)
    .addOption(tokenOption())
    .hook('preAction', () => {
      const { handle, code } = command.opts<RemoteOptions>();
      if ((handle ?? code) === undefined || command.getOptionValueSource('token') !== 'cli') return;
      command.error('error: give only one of --handle, --code and --token');
    });
}
