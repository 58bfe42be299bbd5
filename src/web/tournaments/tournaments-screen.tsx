import type { JSX } from 'preact';
import { Title } from '../ui/controls';

export function TournamentsScreen(): JSX.Element {
  return <Title text="Tournaments" isShown />;
}
