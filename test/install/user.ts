// A stranger's program, which knows the package by its name alone.
import { isRefusal, ScrabbleClient, type Game, type Level } from 'scrabble-server';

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
  console.log(`  ${scores.join(', ')}`);
}
