/** The line that an outside player is sent, and the line that it answers with. */
import { z } from 'zod';
import { judgeMove, type NamedMove } from '../../analysis/named-moves';
import { actionOf, scenarioOf, type BotView } from '../../bots/bot';
import { cgpLine } from '../../formats/cgp/line';
import { spellRun } from '../../formats/notation';
import type { Action } from '../../rules/moves/actions';
import { initialState } from '../../rules/state/state';
import { attempt, Refusal } from '../../util/refusal';
import { printable, quoted } from '../../util/text';
import { Forfeit } from './forfeit';

/** Other fields may come with a move. With none they are more likely a misspelt move than a pass. */
const answerSchema = z.union([
  z.strictObject({}),
  z
    .object({ at: z.string(), word: z.string(), tiles: z.union([z.string(), z.array(z.string())]) })
    .partial()
    .refine((move) => Object.keys(move).length > 0),
]);

/** It is made from the seat's view alone, so nothing hidden can be in it. `operations` end the CGP line. */
export function questionFor({ view, seat }: BotView, operations: string, timeMs: number): string {
  const { setup, status, board, scorelessInARow, lastPlay } = view;
  const empty = initialState(setup);
  const seats = view.seats.map(({ score, out }, each) => ({ ...empty.seats[each], score, out }));
  const state = { ...empty, status, board, seats, toMove: seat, scorelessInARow };
  return JSON.stringify({
    position: cgpLine(state, (each) => (each === seat ? (view.seats[seat].rack ?? []) : []), operations),
    timeMs,
    lastPlay: lastPlay?.play ? spellRun(setup, lastPlay.play.words[0]) : null,
  });
}

export function readAnswer(line: string): NamedMove {
  try {
    return answerSchema.parse(JSON.parse(line));
  } catch {
    throw new Forfeit(`Its answer ${quoted(line)} is not {"at": …, "word": …}, {"tiles": …} or {}.`);
  }
}

/** Unless it `mayBluff`, a phony is illegal even where the rules would let it stand until a challenge. */
export function legalAction(botView: BotView, named: NamedMove, mayBluff: boolean): Action {
  const { setup } = botView.view;
  const rules = mayBluff ? setup.rules : { ...setup.rules, invalidWord: 'reject' as const };
  const move = attempt(() => judgeMove({ ...scenarioOf(botView), setup: { ...setup, rules } }, named));
  if (move instanceof Refusal) {
    const spelled = [named.at, named.word, named.tiles].flat().join(' ').trim();
    throw new Forfeit(`Its move ${quoted(spelled)} is illegal: ${printable(move.message)}`);
  }
  return actionOf(setup, move);
}
