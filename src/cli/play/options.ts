import type { Level, NewGameRequest, Preset, SeatRequest } from '../../client/api';
import type { RemoteOptions } from '../remote/options';

type PassedOn = Pick<NewGameRequest, 'name' | 'variant' | 'multipliers' | 'seed' | 'title' | 'rated' | 'fairPlay'>;

export interface PlayOptions extends RemoteOptions, PassedOn {
  readonly level?: Level;
  readonly seats?: SeatRequest[];
  readonly invite?: string[];
  readonly preset?: Preset;
  readonly lexicon?: string;
  readonly layout?: string;
  readonly load?: string;
  readonly inbox?: boolean;
}
