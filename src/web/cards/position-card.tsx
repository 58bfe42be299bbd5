import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CardView } from '../../client/api';
import { tilesText } from '../../client/wording';
import { UnseenTiles } from '../board/unseen-tiles';
import { WordStarts } from '../board/word-starts';
import { ZoomButton } from '../board/zoom-button';
import { GameLayout } from '../game/game-layout';
import { WordLookUpProvider } from '../words/look-up-provider';
import { CardButtons } from './card-buttons';
import { PositionQuestion } from './position-question';
import { PositionVerdict, SolvedBoard, type ShownMove } from './position-verdict';
import type { CardProps } from './use-drill';

interface PositionCardProps extends CardProps {
  readonly view: CardView;
  readonly heading: ComponentChildren;
}

export function PositionCard({ view, heading, ...props }: PositionCardProps): JSX.Element {
  const { card, result } = props;
  const { score, opponents, bagCount, unseen, wordStarts = [] } = view;
  const [isZoomed, setZoomed] = useState(false);
  const [shown, setShown] = useState<ShownMove>('solution');
  const known = opponents.flatMap((each) => each.known);
  const others = opponents.map((each) => each.score).join(', ');
  return (
    <WordLookUpProvider lexicon={result && card.lexicon}>
      <GameLayout game={view} turns={[]}>
        <WordStarts.Provider value={wordStarts}>
          <div class="stage">
            <div class="standing">
              {heading}
              <div class="status">
                <div class="heading">
                  <strong>
                    Score: {score}
                    {others && ` to ${others}`}
                    <br />
                    Bag: {bagCount}
                  </strong>
                  <ZoomButton game={view} isZoomed={isZoomed} onZoom={setZoomed} />
                  <CardButtons {...props} />
                </div>
              </div>
            </div>
            {result ? (
              <SolvedBoard {...props} {...{ view, result, shown, isZoomed }} />
            ) : (
              <PositionQuestion {...props} view={view} isZoomed={isZoomed} />
            )}
          </div>
          <div class="side scrolls" role="group" aria-label="About the position" tabIndex={0}>
            {result && <PositionVerdict {...{ card, view, result, shown }} onShow={setShown} />}
            <section class="card stack" aria-label="Unseen">
              <div class="heading">
                <h2>Unseen</h2>
                <span class="note">Word list: {card.lexicon}</span>
              </div>
              {known.length > 0 && <p>A play that came off has also shown {tilesText(known)}.</p>}
              <UnseenTiles game={view} counts={Object.entries(unseen)} />
            </section>
          </div>
        </WordStarts.Provider>
      </GameLayout>
    </WordLookUpProvider>
  );
}
