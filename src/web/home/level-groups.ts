import type { Level, RatedLevel } from '../../client/api';
import { client } from '../connection';
import { useQuery } from '../requests';
import type { SelectChoices } from '../ui/controls';
import { LEVEL_NAMES, ratedName } from './levels';

const readLevels = (): Promise<RatedLevel[]> => client.levels();

/** Until the ratings have come, the levels go by their names alone, so that a game can be started at once. */
export function useLevelGroups(prefix = ''): Record<string, SelectChoices<Level>> {
  const { data: levels } = useQuery(readLevels);
  if (!levels) return { Levels: Object.entries(LEVEL_NAMES).map(([id, name]) => [id as Level, prefix + name]) };
  const choicesOf = (some: readonly RatedLevel[]): SelectChoices<Level> =>
    some.map((level) => [level.id, prefix + ratedName(level)]);
  return {
    'The ladder, by rating': choicesOf(levels.filter(({ step }) => step !== null)),
    'Other styles': choicesOf(levels.filter(({ step }) => step === null)),
  };
}
