import { useCallback } from 'preact/hooks';
import type { WordCheck } from '../../client/api';
import { client } from '../connection';
import { useQuery, type QueryState } from '../requests';

export function useWordCheck(lexicon: string, word: string): QueryState<WordCheck> {
  return useQuery(useCallback(() => client.checkWord(lexicon, word), [lexicon, word]));
}
