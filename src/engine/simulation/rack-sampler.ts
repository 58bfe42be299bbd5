import { drawToFront, type Random } from '../../core/random';
import { subtractTiles, type Tile } from '../../core/tiles';
import { unseenTiles, type Scenario } from '../scenario';
import type { SampledRacks } from './rollout';

/** Tiles that the opponent who moved last may have kept. */
export type LikelyLeaves = readonly (readonly Tile[])[];

/** An opponent may not play as we would, and a few likely leaves prove little, so this many more deals ignore them. */
const BLIND_DEALS = 25;

/** Guesses at the hidden racks and the bag's order. */
export function createRackSampler(
  scenario: Scenario,
  random: Random,
  likelyLeaves: LikelyLeaves = [],
): () => SampledRacks {
  const unseen = unseenTiles(scenario);
  const { opponents } = scenario;
  return () => {
    const leave = likelyLeaves.at(random(likelyLeaves.length + BLIND_DEALS)) ?? [];
    const bag = subtractTiles(unseen, leave).left;
    drawToFront(bag, bag.length, random);
    const racks = opponents.map(({ known, rackCount }, index) => {
      const held = index === opponents.length - 1 ? [...known, ...leave] : known;
      return [...held, ...bag.splice(0, rackCount - held.length)];
    });
    return { racks, bag };
  };
}
