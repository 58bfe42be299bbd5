import type { JSX } from 'preact';
import { Title } from '../ui/controls';

export function JudgeScreen({ query }: { query: string }): JSX.Element {
  return <Title key={query} text="Word judge" isShown />;
}
