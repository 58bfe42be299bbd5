// Generates code and the contract from the controllers. Run it from the project's root.
//   routes     writes src/http/generated/routes.ts
//   client     writes the types in src/client/generated/, from openapi/openapi.json
//   contract   writes openapi/openapi.json (the project must be built)
//   check      fails if openapi/openapi.json is stale
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateRoutes, generateSpec } from 'tsoa';

const CONTRACT = 'openapi/openapi.json';
const CLIENT_TYPES = 'src/client/generated';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
// Its globs put the ratings last, so that Express tries /v1/players/me before /v1/players/{handle}.
const { routes, spec, ...common } = readJson('openapi/tsoa.json');

async function contractText() {
  const { finishContract } = await import('./finish-contract.mjs');
  const outputDirectory = mkdtempSync(join(tmpdir(), 'contract-'));
  try {
    await generateSpec({ ...common, ...spec, outputDirectory });
    const draft = readJson(join(outputDirectory, 'swagger.json'));
    return `${JSON.stringify(finishContract(draft, readJson('package.json')), null, 2)}\n`;
  } finally {
    rmSync(outputDirectory, { recursive: true });
  }
}

async function writeClientTypes() {
  const { default: typesOf, astToString } = await import('openapi-typescript');
  const contract = readJson(CONTRACT);
  const aliases = Object.keys(contract.components.schemas).map(
    (name) => `export type ${name} = components['schemas']['${name}'];\n`,
  );
  mkdirSync(CLIENT_TYPES, { recursive: true });
  writeFileSync(join(CLIENT_TYPES, 'contract.ts'), astToString(await typesOf(contract, { defaultNonNullable: false })));
  writeFileSync(
    join(CLIENT_TYPES, 'shapes.ts'),
    `import type { components } from './contract';\n\n${aliases.join('')}`,
  );
}

const tasks = {
  client: writeClientTypes,
  routes: () => generateRoutes({ ...common, ...routes }),
  contract: async () => writeFileSync(CONTRACT, await contractText()),
  async check() {
    if ((await contractText()) === readFileSync(CONTRACT, 'utf8').replaceAll('\r\n', '\n')) return;
    console.error(`${CONTRACT} is stale. Run "npm run contract", and commit the result.`);
    process.exitCode = 1;
  },
};

for (const task of process.argv.slice(2)) await tasks[task]();
