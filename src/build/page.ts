/** A build step: bundles the browser's page into `dist/web/`. */
import { readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { buildSync } from 'esbuild';
import { packagePath } from '../util/package-path';

const source = (name: string): string => packagePath('src', 'web', name);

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
  minify: true,
  format: 'esm',
  target: 'es2023',
  loader: { '.html': 'copy', '.svg': 'copy' },
  banner: { js: '/*! The libraries in this file are under the licences in licences.txt. */' },
  metafile: true,
});

const libraries = new Set(Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/[^/]+/.exec(path) ?? []));
const licences = [...libraries].map(
  (folder) => `${basename(folder)}\n\n${readFileSync(packagePath(folder, 'LICENSE'), 'utf8')}`,
);
writeFileSync(packagePath('dist', 'web', 'licences.txt'), licences.join('\n\n'));
