/** A build step: bundles what a worker thread runs. Every thread loads it at the start, which takes twice as long file by file. */
import { writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { packagePath } from '../util/package-path';
import { licencesOf } from './licences';

const { metafile } = buildSync({
  absWorkingDir: packagePath(),
  entryPoints: ['src/workers/entry.ts'],
  // As deep in the package as `util/package-path.js`, which it includes.
  outfile: packagePath('dist', 'workers', 'bundle.js'),
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
  metafile: true,
});

writeFileSync(packagePath('dist', 'workers', 'licences.txt'), licencesOf(metafile));
