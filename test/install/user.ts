// A stranger's program, which knows the package by its name alone.
import { followMyGames, isRefusal, ScrabbleClient, type Game, type Level } from 'scrabble-server';

const LEVELS: Record<Level, string> = {
  easy: 'english',
  casual: 'english',
  medium: 'english',
  club: 'english',
  greedy: 'english',
  bigram: 'english',
  minimax: 'english',
  static: 'spanish',
  positional: 'english',
  expert: 'english',
};

/** The guest becomes an account, and finds its games from a second device. */
async function signInAgain(guest: ScrabbleClient) {
  const credentials = {
    handle: `user-${(await guest.me()).id.slice(0, 8)}`,
    password: 'a long password',
  };
  await guest.createAccount(credentials);
  const second = new ScrabbleClient({ url: guest.url });
  await second.signIn(credentials);
  const caughtUp = new AbortController();
  await followMyGames(second, {
    signal: caughtUp.signal,
    onEvent: ({ name }) => name === 'caught-up' && caughtUp.abort(),
  });
  if ((await second.listGames()).items.length === 0) throw new Error('The account has lost its games.');
}

export async function play(url: string) {
  const client = new ScrabbleClient({ url });
  const scores: string[] = [];
  for (const [level, lexicon] of Object.entries(LEVELS) as [Level, string][]) {
    let game: Game = (await client.createGame({ level, lexicon, seed: 1 })).game;
    while (game.status === 'active') ({ game } = await client.computerMove(game.id));
    if (game.seats[1].level !== level || game.seats[1].score < 50) throw new Error(`${level} has not played.`);
    scores.push(`${level} ${game.seats[1].score}`);
  }
  // @ts-expect-error The types know the levels.
  const refused = await client.createGame({ level: 'wizard' }).catch((error: unknown) => error);
  if (!isRefusal(refused, 'invalid-request')) throw new Error('An unknown level was taken.');
  await signInAgain(client);
  console.log(`  ${scores.join(', ')}`);
}
