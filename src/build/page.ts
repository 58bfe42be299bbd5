/** A build step: bundles the browser's page into `dist/web/`. */
import { rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { packagePath } from '../util/package-path';
import { licencesOf } from './licences';

const source = (name: string): string => packagePath('src', 'web', name);

// A part that is loaded on demand has a hash in its name, so an old one would stay beside the new.
rmSync(packagePath('dist', 'web'), { recursive: true, force: true });

const { metafile } = buildSync({
  absWorkingDir: packagePath(),
  entryPoints: [
    { in: source('main.tsx'), out: 'page' },
    { in: source('styles/page.css'), out: 'page' },
    { in: source('index.html'), out: 'index' },
    { in: source('icon.svg'), out: 'icon' },
  ],
  outdir: packagePath('dist', 'web'),
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
  target: 'es2023',
  loader: { '.html': 'copy', '.svg': 'copy' },
  banner: { js: '/*! The libraries in this file are under the licences in licences.txt. */' },
  metafile: true,
});

writeFileSync(packagePath('dist', 'web', 'licences.txt'), licencesOf(metafile));
