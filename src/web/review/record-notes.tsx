import type { JSX } from 'preact';
import type { Game } from '../../client/api';
import { ShortList } from '../words/short-list';

const LINES_AT_FIRST = 4;

function showLine(line: string, index: number): JSX.Element {
  return (
    <p key={index} dir="auto">
      {line}
    </p>
  );
}

/** What the file that a game came from says of it in words, if anything. */
export function RecordNotes({ game }: { game: Game }): JSX.Element | null {
  const { title, description, comments } = game;
  const lines = [...(description?.split('\n') ?? []), ...comments].filter((line) => line.trim() !== '');
  if (!title && lines.length === 0) return null;
  return (
    <section class="card stack record-notes" aria-label={game.shared ? 'Title' : 'Notes from the file'}>
      {title ? <h2 dir="auto">{title}</h2> : <h2>Notes from the file</h2>}
      {lines.length > 0 && (
        <div>
          <ShortList items={lines} few={LINES_AT_FIRST} show={showLine} />
        </div>
      )}
    </section>
  );
}
