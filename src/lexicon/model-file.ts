import { join } from 'node:path';
import { sameLetters } from '../core/tiles';
import { packagePath } from '../util/package-path';
import { readCheckedFile, swapIfBigEndian, writeCheckedFile } from './checked-file';
import { DEFAULT_LEXICON, oncePerLexicon, type Lexicon } from './lexicon';
import type { PositionModel } from './position-model';

/** The number stands for the features and the network's shape too. */
const SIGNATURE = 'scrabble-server position model 1';

export function modelPathIn(folder: string, name: string): string {
  return join(folder, `${name}.model`);
}

export function writeModelFile(path: string, { weights, ...description }: PositionModel): void {
  writeCheckedFile(path, SIGNATURE, description, swapIfBigEndian(weights.slice().buffer, 'swap32'));
}

/** Gives undefined for a file that is missing, damaged or in another format. */
export function readModelFile(path: string): PositionModel | undefined {
  const file = readCheckedFile(path, SIGNATURE);
  return (
    file && {
      ...(file.description as PositionModel),
      weights: new Float32Array(swapIfBigEndian(file.cells, 'swap32').buffer),
    }
  );
}

const builtInModelFor = oncePerLexicon((lexicon): PositionModel => {
  const pathOf = (language: string): string => modelPathIn(packagePath('data', 'models'), language);
  const own = readModelFile(pathOf(lexicon.tileSet.split('-')[0]));
  const model = own && sameLetters(own, lexicon) ? own : readModelFile(pathOf(DEFAULT_LEXICON));
  if (!model) throw new Error(`${pathOf(DEFAULT_LEXICON)} is missing or damaged.`);
  return model;
});

/** The list's own model, or else its language's. No feature names a letter, so the English model serves the rest. */
export function modelOf(lexicon: Lexicon): PositionModel {
  return lexicon.model ?? builtInModelFor(lexicon);
}
