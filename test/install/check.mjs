// Installs the package as a stranger would, from `npm pack`'s file and from a local git URL, and uses it.
// Give `pack` or `git` to try only that one. Where better-sqlite3 has to compile, each takes minutes.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { scratchFolder, startServer } from '../support/built-server.mjs';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const TSC = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
const PAGES = [
  ['/', /<html/],
  ['/page.js', /licences/],
  ['/docs/', /swagger-ui/],
  ['/docs/swagger-ui-bundle.js', /SwaggerUIBundle/],
  ['/docs/try-it-out.js', /tryItOut/],
  ['/openapi.json', /"openapi"/],
  ['/v1/lexicons/english/words/geese', /"base":"GOOSE"/],
  ['/metrics', /scrabble_games_cached/],
];

// `npm run` hands its own settings down, and a stranger has none of them.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle)_|^npm_config_(local_prefix|allow_scripts)$/.test(name),
  ),
);
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

const SOURCES = {
  pack() {
    const folder = scratchFolder();
    run(ROOT, 'npm', 'pack', '--loglevel=warn', '--pack-destination', folder);
    return join(folder, readdirSync(folder)[0]);
  },
  /** The files as they stand are committed to a repository of their own. */
  git() {
    const folder = scratchFolder();
    const git = (...args) => run(ROOT, 'git', '--git-dir', folder, '--work-tree', ROOT, ...args);
    run(folder, 'git', 'init', '--quiet', '--bare');
    git('add', '--all');
    git('-c', 'user.name=Check', '-c', 'user.email=check@example.com', 'commit', '--quiet', '--message', 'Check');
    return `git+${pathToFileURL(folder).href}`;
  },
};

/** Compiles a program against the installed types, as an ES module and as CommonJS, and runs both. */
function useClient(folder, url) {
  const names = ['user.mts', 'user.cts'];
  for (const name of names) copyFileSync(new URL('user.ts', import.meta.url), join(folder, name));
  // With neither `types` nor `skipLibCheck`, this checks every type package that the install has brought.
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022' };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: names }));
  run(folder, process.execPath, TSC);
  // A program for Node alone has Node's types in place of a browser's.
  const nodeTypes = ['--lib', 'es2022', '--types', 'node', '--typeRoots', join(ROOT, 'node_modules', '@types')];
  run(folder, process.execPath, TSC, '--noEmit', ...nodeTypes);
  writeFileSync(
    join(folder, 'docs.mjs'),
    /```js\n(.*?)```/s
      .exec(readFileSync(join(ROOT, 'docs', 'reference', 'library.md'), 'utf8'))[1]
      .replace('http://localhost:3000', url),
  );
  assert.match(run(folder, process.execPath, 'docs.mjs'), /finished/);
  for (const program of ["import('./user.mjs')", "Promise.resolve(require('./user.cjs'))"]) {
    process.stdout.write(run(folder, process.execPath, '-e', `${program}.then((user) => user.play('${url}'))`));
  }
}

function checkExports(folder) {
  const evaluate = (code) => run(folder, process.execPath, '-p', code).trim();
  assert.equal(
    evaluate("Object.keys(require('scrabble-server')).sort().join(' ')"),
    'ApiError ConnectionError LiveGame ScrabbleClient followMyGames followTournament isRefusal persist',
  );
  assert.equal(
    evaluate("try { require('scrabble-server/dist/catalog/catalog.js') } catch ({ code }) { code }"),
    'ERR_PACKAGE_PATH_NOT_EXPORTED',
  );
}

for (const source of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES)) {
  const folder = scratchFolder();
  const command = join(folder, 'node_modules', '.bin', 'scrabble-server');
  console.log(`Installing from ${source}`);
  run(folder, 'npm', 'install', '--prefix', folder, '--no-audit', '--no-fund', SOURCES[source]());
  const server = await startServer(folder, { command: [command], settings: { SCRABBLE_MAX_THINK_MS: '20' } });
  for (const [path, content] of PAGES) assert.match(await (await fetch(server.url + path)).text(), content, path);
  checkExports(folder);
  useClient(folder, server.url);
  assert.match(run(folder, command, 'backup', 'copy.db'), /^Copied \d+ games/);
  assert.deepEqual(await server.stop(), [0, null]);
  console.log(`The install from ${source} works.`);
}
