/** What a request for a manual game may ask for. */
import { isTimed } from '../../rules/clock';
import type { RuleChoices, Rules } from '../../rules/presets';
import { invalidField } from '../../util/refusal';
import type { RequestedSeat } from './seating';

export const MANUAL_SEATS: readonly RequestedSeat[] = [{ kind: 'human' }, { kind: 'human' }];

/** On a real board, a word that is in no list stands until someone challenges it. */
export function manualRules(choices: RuleChoices): RuleChoices {
  return choices.preset ? choices : { ...choices, invalidWord: choices.invalidWord ?? 'challenge' };
}

export function requireManual(
  request: { readonly mode?: string },
  seats: readonly RequestedSeat[],
  rules: Rules,
): void {
  const other = seats.findIndex(({ kind }) => kind !== 'human');
  if (other >= 0) throw invalidField(request.mode ? 'mode' : `seats.${other}.kind`, 'must be "human" in a manual game');
  if (!isTimed(rules)) return;
  const field = rules.clock ? 'rules.clock' : 'rules.idleLimitMs';
  throw invalidField(field, 'is not for a manual game. Give any overtime as "minutesOver" when you finish it');
}
