import { REVIEW_MS, reviewInputOf } from '../../analysis/review/input';
import type { Review } from '../../analysis/review/quick-review';
import type { Catalog } from '../../catalog/catalog';
import type { JsonText } from '../../util/json';
import type { Workers } from '../../workers/pool/pool';
import { authorize } from '../access/policy';
import type { Game } from '../games/game';
import type { Caller } from '../players/player';
import { jobOptionsFor, type Requester } from '../requester';

export class ReviewService {
  constructor(
    private readonly catalog: Catalog,
    private readonly workers: Workers,
    private readonly maxSearchMs: number,
  ) {}

  quick(game: Game, caller: Caller, requester?: Requester): Promise<JsonText<Review>> {
    authorize(caller, game, 'review');
    const maxMs = Math.min(REVIEW_MS, this.maxSearchMs);
    // It is due late enough that a wait behind one long search leaves it time.
    const time = { maxMs, dueInMs: maxMs + this.maxSearchMs };
    const jobOptions = { ...jobOptionsFor(requester, game.id), key: `review ${game.id} ${game.version}`, time };
    return this.workers.run('analysis', 'reviewGame', reviewInputOf(this.catalog, game), jobOptions);
  }
}
