/** Plays as they are typed: `8H WORD`, or on a strip `3 WORD`. */
import type { Game, PlayRequest } from '../../client/api';
import { isSingleRow } from '../../client/squares';
import { actionText, scoreParts } from '../../client/wording';
import { parseCoordinates } from '../../core/coordinates';
import type { TerminalGame } from './terminal-game';

export function exampleMove(game: Game): string {
  return isSingleRow(game) ? '3 WORD' : '8H WORD';
}

export function isSquareName(text: string): boolean {
  return /^\d+$/.test(text) || parseCoordinates(text) !== undefined;
}

function requestFrom(game: Game, typed: string): PlayRequest {
  const [place, word, ...more] = typed.split(/\s+/) as [string, string?, ...string[]];
  const isIndex = /^\d+$/.test(place);
  if (!isSquareName(place) || word === undefined || more.length > 0 || (isIndex && !isSingleRow(game))) {
    throw new Error(`A play is a square and one word, such as ${exampleMove(game)}.`);
  }
  return isIndex ? { index: Number(place), word } : { at: place, word };
}

/** Asks the server what the play would be. One that would lose the turn is refused here, as the slip that it is. */
async function preview({ client, game }: TerminalGame, request: PlayRequest): Promise<string> {
  const [turn] = (await client.play(game.id, { ...request, dryRun: true })).turns;
  if (turn.type === 'play') return `${turn.score}: ${scoreParts(turn).join(', ')}`;
  throw new Error(`That was not played. You would have ${actionText(game, turn)}.`);
}

export async function tryPlay(session: TerminalGame, typed: string): Promise<void> {
  session.terminal.say(`That would score ${await preview(session, requestFrom(session.game, typed))}.`);
}

export async function play(session: TerminalGame, typed: string): Promise<void> {
  const request = requestFrom(session.game, typed);
  const { client, terminal, game } = session;
  // Under any other rule the server takes a misspelling as meant.
  const approve = async (): Promise<boolean> =>
    game.rules.invalidWord === 'reject' ||
    terminal.confirm(`That scores ${await preview(session, request)}. Words are not checked first. Play it?`);
  await session.takeTurn((id, guard) => client.play(id, { ...request, ...guard }), approve);
}
