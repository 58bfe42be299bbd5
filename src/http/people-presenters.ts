/** Turns players, their devices and their ratings into the API's shapes. */
import type { Device } from '../app/accounts/device-service';
import type { Player } from '../app/players/player';
import type { PastRating, Profile } from '../app/ratings/profile-service';
import { rounded } from '../util/rounded';
import type * as api from './schemas/people';

export function presentPlayer({ id, name, handle }: Player): api.Player {
  return { id, name, handle: handle ?? null };
}

export function presentSignIn(player: Player): api.SignedIn {
  return { player: presentPlayer(player), token: player.token };
}

export function presentDevice({ id, name, isCurrent, mayResetPassword, createdAt, lastUsedAt }: Device): api.Device {
  return {
    id,
    name,
    current: isCurrent,
    mayResetPassword,
    createdAt: new Date(createdAt).toISOString(),
    lastUsedAt: new Date(lastUsedAt).toISOString(),
  };
}

export function presentPoints(points: number): number {
  return rounded(points, 2);
}

function presentRating(value: number, deviation: number, games: number): api.Rating {
  return { value: presentPoints(value), deviation: presentPoints(deviation), games };
}

export function presentProfile({ id, handle, name, value, deviation, wins, losses, ties }: Profile): api.Profile {
  const rating = presentRating(value, deviation, wins + losses + ties);
  return { id, handle, name, rating, record: { wins, losses, ties } };
}

export function presentPastRating({ value, deviation, number, at, gameId }: PastRating): api.PastRating {
  return { ...presentRating(value, deviation, number), at: new Date(at).toISOString(), gameId };
}
