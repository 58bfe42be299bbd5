import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Move } from '../../client/api';
import { spellTiles, tilesText } from '../../client/wording';
import { plural } from '../../util/text';
import { unseenTiles } from '../board/unseen';
import { UnseenTiles } from '../board/unseen-tiles';
import { ZoomButton } from '../board/zoom-button';
import { client } from '../connection';
import { GameLayout } from '../game/game-layout';
import { reviewLink } from '../route';
import { Button, Checkbox, ErrorMessage, Title } from '../ui/controls';
import { linkTo, NO_VARIATION, requestFor, visit, withLine, withRack, withTries, type Address } from './address';
import { KeptTiles } from './kept-tiles';
import { MoveEntry } from './move-entry';
import { MoveTable } from './move-table';
import { moveKey, nameMove, notationOf } from './notation';
import { PlayOnDialog } from './play-on-dialog';
import { PositionWarnings } from './position-warnings';
import { RackForm } from './rack-form';
import { SearchControls } from './search-controls';
import { ShareDialog } from './share-dialog';
import { Standing } from './standing';
import { filledRack, othersTiles } from './tile-pool';
import { useCandidate } from './use-candidate';
import { useMoves } from './use-moves';
import type { ShownPosition } from './use-position';
import { useSearch } from './use-search';
import { Variation } from './variation';

interface AnalysisBoardProps {
  readonly address: Address;
  readonly shown: ShownPosition;
  readonly error?: string;
}

/** Steps into the first of these moves, and fills the next rack. */
async function playLine(address: Address, moves: readonly Move[]): Promise<void> {
  const next = withLine(
    address,
    moves.map((move) => ({ move: notationOf(move), tries: [] })),
  );
  const details = await client.position(requestFor(next));
  const needsTiles = details.toMove !== null && details.search === null && next.plies !== address.plies;
  visit(needsTiles ? withRack(next, spellTiles(filledRack(details))) : next);
}

export function AnalysisBoard({ address, shown, error }: AnalysisBoardProps): JSX.Element {
  const { details, origin } = shown;
  const { bagCount, toMove, seats, warnings } = details;
  const [isZoomed, setZoomed] = useState(false);
  const [dialog, setDialog] = useState<'play' | 'share'>();
  const [usesOthers, setUsesOthers] = useState<boolean>();
  // The address is ahead of the server's answer for a moment after each step.
  const { tries = [] } = address.plies.at(details.line.length) ?? {};
  const moves = useMoves(shown, tries);
  const candidate = useCandidate(shown);
  const known = bagCount > 0 ? othersTiles(details) : [];
  // A few tiles in a game's own position are those that a withdrawn play showed to everyone.
  const isKnownToMover = usesOthers ?? (origin !== undefined && details.line.length === 0);
  const search = useSearch(isKnownToMover ? details.position : details.moverView);
  const searched = search.run?.findings?.moves ?? [];
  const own = moves.own.flatMap(({ move }) => move ?? []);

  const play = (move: Move): Promise<void> =>
    playLine(address, searched.find((each) => moveKey(each.move) === moveKey(move))?.line ?? [move]);
  // On a phone the list lies below the board, which must come back into sight to show what was picked.
  const pick = (move: Move): void => {
    candidate.pick(move);
    document.querySelector('.frame')?.scrollIntoView({ block: 'nearest' });
  };
  const remove = (notation: string): void =>
    visit(
      withTries(
        address,
        tries.filter((each) => each !== notation),
      ),
    );
  const hasLeaveToInfer = toMove !== null && bagCount > 0 && seats.length > 1 && details.board.flat().some(Boolean);
  const close = (): void => setDialog(undefined);
  return (
    <GameLayout game={details} turns={[]}>
      <div class="stage">
        <div class="standing">
          <div class="heading review-heading">
            <Title text="Analysis" isShown />
            <div class="buttons">
              <ZoomButton game={details} isZoomed={isZoomed} onZoom={setZoomed} />
              <Button kind="quiet" onClick={() => setDialog('share')}>
                Share
              </Button>
              {origin && (
                <a class="button quiet" href={reviewLink(origin.id)}>
                  Review
                </a>
              )}
            </div>
          </div>
          <Standing shown={shown} />
        </div>
        <MoveEntry
          {...{ shown, candidate, isZoomed }}
          isListed={own.some((move) => moveKey(move) === candidate.key)}
          onCompare={(move) => visit(withTries(address, [...new Set([...tries, notationOf(move)])]))}
          onPlay={play}
        />
      </div>
      <div class="side scrolls analysis">
        <ErrorMessage text={error} />
        <PositionWarnings warnings={warnings} />
        <Variation address={address} />
        <RackForm address={address} shown={shown} />
        <section class="card stack" aria-label="Moves">
          <SearchControls
            shown={shown}
            run={search.run}
            isReady={moves.isJudged}
            onStart={(name) =>
              search.start({ search: name, moves: own.map(nameMove), others: moves.leading.map(nameMove) })
            }
            onStop={search.stop}
          />
          {known.length > 0 && (
            <Checkbox
              label={`Search as if ${seats.length > 2 ? 'the others' : 'the opponent'} had shown ${tilesText(known)}`}
              value={isKnownToMover}
              onChange={setUsesOthers}
            />
          )}
          <ErrorMessage text={moves.error} />
          <MoveTable moves={moves} searched={searched} picked={candidate.key} onPick={pick} onRemove={remove} />
        </section>
        <div class="buttons next-steps">
          <a class="button" href={linkTo({ ...NO_VARIATION, position: details.position, edit: '' })}>
            Edit the position
          </a>
          <Button isOff={toMove === null} onClick={() => setDialog('play')}>
            Play on from here
          </Button>
        </div>
        <section class="card stack" aria-label="Unseen">
          <h2>{plural(unseenTiles(details).length, 'unseen tile')}</h2>
          <UnseenTiles game={details} counts={Object.entries(details.unseen)} />
        </section>
        {hasLeaveToInfer && <KeptTiles address={address} shown={shown} />}
        <p class="note">Word list: {details.lexicon}</p>
      </div>
      {dialog === 'play' && <PlayOnDialog address={address} shown={shown} onClose={close} />}
      {dialog === 'share' && <ShareDialog address={address} shown={shown} onClose={close} />}
    </GameLayout>
  );
}
