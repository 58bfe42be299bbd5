import type { Lexicon } from '../../client/api';
import { client } from '../connection';
import { useQuery } from '../requests';

const readLexicons = (): Promise<Lexicon[]> => client.lexicons();

/** The server's word lists, once it has said which it has. */
export function useListNames(): string[] | undefined {
  return useQuery(readLexicons).data?.map(({ id }) => id);
}
