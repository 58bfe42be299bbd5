import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../client/api';
import { ReadOnlyBoard } from '../board/board';
import { TileRow } from '../board/tile';
import { ZoomButton } from '../board/zoom-button';
import { GameLayout } from '../game/game-layout';
import { LEVEL_NAMES } from '../home/levels';
import { Title } from '../ui/controls';
import type { Address } from './address';
import { StartForm } from './play-on-dialog';
import { Standing } from './standing';
import { boardOf, type ShownPosition } from './use-position';

/** A position that a teacher has handed out. It shows no moves, which would give the answer away. */
export function Exercise({ address, shown }: { address: Address; shown: ShownPosition }): JSX.Element {
  const { details } = shown;
  const { toMove, seats } = details;
  const [isZoomed, setZoomed] = useState(false);
  const level = (Object.keys(LEVEL_NAMES) as Level[]).find((id) => id === address.play) ?? 'static';
  const names = seats.map((_, seat) => (seat === toMove ? 'You' : 'Computer'));
  return (
    <GameLayout game={details} turns={[]}>
      <div class="stage">
        <div class="standing">
          <div class="heading review-heading">
            <Title text="Play on from here" isShown />
            <ZoomButton game={details} isZoomed={isZoomed} onZoom={setZoomed} />
          </div>
          <Standing shown={{ ...shown, names }} />
        </div>
        <ReadOnlyBoard game={boardOf(shown)} isZoomed={isZoomed} />
        {toMove !== null && (
          <div class="hand">
            <TileRow game={details} tiles={seats[toMove].rack} label="Your rack" />
            <p class="note">Finish this game against the computer ({LEVEL_NAMES[level]}).</p>
            <StartForm shown={shown} turn={address.turn} seating="computer" level={level} />
          </div>
        )}
      </div>
    </GameLayout>
  );
}
