/** Plays as they are typed: `8H WORD`, or on a strip `3 WORD`. */
import type { Game, PlayRequest } from '../../client/api';
import { deedOf, scoreParts } from '../../client/wording';
import { parseCoordinates } from '../../core/coordinates';
import type { Sitting } from './sitting';

export function exampleMove({ variant }: Game): string {
  return variant === 'strip' ? '3 WORD' : '8H WORD';
}

export function isPlace(text: string): boolean {
  return /^\d+$/.test(text) || parseCoordinates(text) !== undefined;
}

function requestFrom(game: Game, typed: string): PlayRequest {
  const [place, word, ...more] = typed.split(/\s+/) as [string, string?, ...string[]];
  const isIndex = /^\d+$/.test(place);
  if (!isPlace(place) || word === undefined || more.length > 0 || (isIndex && game.variant !== 'strip')) {
    throw new Error(`A play is a square and one word, such as ${exampleMove(game)}.`);
  }
  return isIndex ? { index: Number(place), word } : { at: place, word };
}

/** Asks the server what the play would be. One that would lose the turn is refused here, as the slip that it is. */
async function preview({ client, game }: Sitting, request: PlayRequest): Promise<string> {
  const [turn] = (await client.play(game.id, { ...request, dryRun: true })).turns;
  if (turn.type === 'play') return `${turn.score}: ${scoreParts(turn).join(', ')}`;
  throw new Error(`That was not played. You would have ${deedOf(game, turn)}.`);
}

export async function tryPlay(sitting: Sitting, typed: string): Promise<void> {
  sitting.terminal.say(`That would score ${await preview(sitting, requestFrom(sitting.game, typed))}.`);
}

export async function play(sitting: Sitting, typed: string): Promise<void> {
  const request = requestFrom(sitting.game, typed);
  await sitting.awaitTurn();
  const { client, terminal, game } = sitting;
  // Under these rules the server takes a misspelling as meant.
  if (game.rules.invalidWord !== 'reject') {
    const score = await preview(sitting, request);
    if (!(await terminal.confirm(`That scores ${score}. Words are not checked first. Play it?`))) return;
  }
  await sitting.act((id) => client.play(id, { ...request, expectedVersion: game.version }));
}
