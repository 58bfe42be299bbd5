/** Inviting, accepting and asking for a rematch all say that the player wants to play, so none needs a Ready of its own. */
import type { Game, GameSummary } from '../../client/api';
import { client } from '../connection';
import { gameLink, goTo } from '../route';
import { paceOf } from './pace';
import { readyOnArrival } from './ready-keeper';

export async function goToTableReady({ id, status, rules }: Game | GameSummary): Promise<void> {
  if (status === 'waiting') {
    if (paceOf(rules) === 'quick') readyOnArrival(id);
    // If this fails, the seat is still the player's, and the waiting room has the button.
    else await client.ready(id).catch(() => undefined);
  }
  goTo(gameLink(id));
}

export async function acceptInvitation(game: Game | GameSummary): Promise<void> {
  await goToTableReady((await client.join(game.id)).game);
}
