/** Holds answers to the committed contract: their status, type, headers, error code and every field. */
import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020';

export const contract = JSON.parse(readFileSync('openapi/openapi.json', 'utf8'));

const PROBLEM_TYPE = 'application/problem+json';
/** The page, Swagger UI and the contract itself. */
const UNDESCRIBED = /^\/(docs(\/.*)?|openapi\.json|[\w.-]+\.(js|css|svg|png|txt|html|webmanifest))?$/;

// Clients must put up with fields that they do not know, but this server may send none that its contract lacks.
const closed = structuredClone(contract);
for (const schema of Object.values<Record<string, unknown>>(closed.components.schemas)) {
  if (schema.properties) schema.additionalProperties ??= false;
}
const formats = { 'date-time': /^\d{4}-\d\d-\d\dT[\d:.]+Z$/, int64: true, double: true, binary: true } as const;
const ajv = new Ajv({ strict: false, validateSchema: false, formats }).addSchema(closed, 'contract');

/** Those with no parameter come first, as `/v1/games/import` must. */
const routes = Object.keys(contract.paths)
  .sort((a, b) => a.split('{').length - b.split('{').length)
  .map((template) => ({
    template,
    pattern: new RegExp(`^${template.replaceAll('.', '\\.').replace(/\{\w+\}/g, '[^/]+')}/?$`, 'i'),
  }));

function misfit(pointer: string[], value: unknown) {
  const fragment = pointer.map((part) => encodeURIComponent(part.replaceAll('/', '~1'))).join('/');
  return ajv.validate(`contract#/${fragment}`, value) ? undefined : ajv.errorsText();
}

export interface Answer {
  status: number;
  type: string;
  headers: Record<string, unknown>;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- It is whatever the server sent.
  body: any;
}

/** How the answer departs from the contract, if it does. */
export function breachBy(method: string, url: string, { status, type, headers, body }: Answer) {
  const [path] = url.split('?');
  const route = routes.find(({ pattern }) => pattern.test(path));
  if (!route || !contract.paths[route.template][method]) {
    if (type === PROBLEM_TYPE) return misfit(['components', 'schemas', 'Problem'], body);
    return method === 'options' || UNDESCRIBED.test(path) ? undefined : 'the route is not in the contract';
  }
  const promised = contract.paths[route.template][method].responses[status];
  if (!promised) return status === 304 ? undefined : `the status is not in the contract: ${body?.detail}`;
  const lacking = Object.keys(promised.headers ?? {}).find(
    (name) => promised.headers[name].required && !(name.toLowerCase() in headers),
  );
  if (lacking) return `the header ${lacking} is missing`;
  if (type ? !promised.content?.[type] : promised.content) return `the type "${type}" is not in the contract`;
  if (type === PROBLEM_TYPE && !promised.description.includes(`\`${body.code}\``)) {
    return `the code ${body.code} is not in the contract`;
  }
  if (!type.endsWith('json')) return undefined;
  return misfit(['paths', route.template, method, 'responses', String(status), 'content', type, 'schema'], body);
}

/** How a JSON body departs from what the operation takes, if it does. */
export function breachByBody(method: string, template: string, body: unknown) {
  return misfit(['paths', template, method, 'requestBody', 'content', 'application/json', 'schema'], body);
}

export function breachByEvent(name: string, data: unknown) {
  const isOfTournament = name === 'standings' || 'tournament' in (data as object);
  const isOfPlayer = name in contract.components.schemas.PlayerStreamEvents.properties;
  const stream = isOfTournament ? 'TournamentStream' : isOfPlayer ? 'PlayerStream' : 'Stream';
  return (
    misfit(['components', 'schemas', `${stream}Events`], { [name]: data }) ??
    misfit(['components', 'schemas', `${stream}EventData`], data)
  );
}
