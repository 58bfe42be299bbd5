import type { JSX } from 'preact';
import type { GameSummary } from '../../client/api';
import { ClosedNote } from './closed-note';
import { ListChoice, useChosenList } from './list-choice';
import { WordTool } from './word-tool';

/** The word tool outside any game, with a choice of word list. `closedBy` is a game in which using it would be cheating. */
export function WordToolCard({ closedBy }: { closedBy?: GameSummary }): JSX.Element {
  const lists = useChosenList();
  return (
    <section class="card stack" aria-label="Words">
      <div class="heading list-choice">
        <h2>Words</h2>
        <ListChoice {...lists} />
      </div>
      {closedBy ? <ClosedNote game={closedBy} /> : <WordTool lexicon={lists.lexicon} />}
    </section>
  );
}
