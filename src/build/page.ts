/** A build step: bundles the browser's page into `dist/web/`. */
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { build, buildSync, type Plugin } from 'esbuild';
import { packagePath } from '../util/package-path';
import { licencesOf } from './licences';

/** iOS takes the first, and Android the others. */
const ICON_SIZES = [180, 192, 512];

const source = (name: string): string => packagePath('src', 'web', name);

/**
 * esbuild makes a file for each set of parts that share code, which would cut the home screen's into dozens that compress
 * badly. Here every part imports the whole script, which has run by then anyway, so all of that is shared alike.
 */
const wholeHomeScreen: Plugin = {
  name: 'whole-home-screen',
  setup(bundler): void {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' ? { namespace: 'part', path: relative(source(''), join(resolveDir, path)) } : undefined,
    );
    bundler.onLoad({ namespace: 'part', filter: /./ }, ({ path }) => ({
      contents: `import './main'; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: source(''),
    }));
  },
};

async function buildPage(): Promise<void> {
  // A part that is loaded on demand has a hash in its name, so an old one would stay beside the new.
  rmSync(packagePath('dist', 'web'), { recursive: true, force: true });

  const { metafile } = await build({
    absWorkingDir: packagePath(),
    entryPoints: [
      { in: source('main.tsx'), out: 'page' },
      { in: source('styles/page.css'), out: 'page' },
      { in: source('icon.svg'), out: 'icon' },
      { in: source('install/manifest.webmanifest'), out: 'manifest' },
      ...ICON_SIZES.map((size) => ({ in: source(`install/icon-${size}.png`), out: `icon-${size}` })),
    ],
    outdir: packagePath('dist', 'web'),
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    target: 'es2023',
    loader: { '.svg': 'copy', '.png': 'copy', '.webmanifest': 'copy' },
    banner: { js: '/*! The libraries in this file are under the licences in licences.txt. */' },
    metafile: true,
    plugins: [wholeHomeScreen],
  });

  // The script shares code with the parts that are loaded on demand. Unless told, a browser would fetch that only after it.
  const preloads = metafile.outputs['dist/web/page.js'].imports
    .filter(({ kind }) => kind === 'import-statement')
    .map(({ path }) => `  <link rel="modulepreload" href="${basename(path)}" />\n  `);
  const html = readFileSync(source('index.html'), 'utf8').replace('</head>', `${preloads.join('')}</head>`);
  writeFileSync(packagePath('dist', 'web', 'index.html'), html);

  // A classic script, since Firefox runs no module as a service worker.
  buildSync({
    entryPoints: [source('service-worker/service-worker.ts')],
    outdir: packagePath('dist', 'web'),
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2023',
  });

  writeFileSync(packagePath('dist', 'web', 'licences.txt'), licencesOf(metafile));
}

void buildPage();
