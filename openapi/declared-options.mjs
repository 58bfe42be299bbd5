// Writes the declared options into the contract: their types, ranges, defaults and descriptions.
import { z } from 'zod';
import * as analysis from '../dist/app/analysis/options.js';
import { CARD_SEARCH_NUMBERS } from '../dist/app/cards/options.js';
import * as games from '../dist/app/games/options.js';
import { MAX_JUDGED_WORDS, MAX_NAMED_MOVES } from '../dist/app/limits.js';
import { CATALOG_PAGE_OPTIONS, PAGE_OPTIONS } from '../dist/app/paging.js';
import { turnMsOption } from '../dist/app/reviews/options.js';
import * as tournaments from '../dist/app/tournaments/options.js';
import { ANAGRAM_OPTIONS, WORD_SEARCH_OPTIONS } from '../dist/app/words/options.js';
import { RULE_OPTIONS } from '../dist/rules/options.js';
import { RULE_CHOICES_SCHEMA, RULES_SCHEMA } from '../dist/rules/presets.js';
import { RACK_SIZE_OPTION, TILE_VALUE_OPTION } from '../dist/rules/setup.js';
import { MULTIPLIER_OPTION } from '../dist/rules/variants/strip.js';

const { limit, offset } = analysis.MOVE_LIST_OPTIONS.shape;
const seat = games.seatOption();
const turn = games.turnOption();

const SETUP = { multipliers: z.array(MULTIPLIER_OPTION), rackSize: RACK_SIZE_OPTION, seed: games.SEED_OPTION };

/** The options among the fields of each schema. */
const BODY_OPTIONS = {
  NewGameRequest: { minSeats: games.minSeatsOption(), ...SETUP },
  TournamentGameRequest: SETUP,
  NewTournamentRequest: tournaments.SETTING_NUMBERS.shape,
  TournamentChanges: tournaments.SETTING_NUMBERS.shape,
  ResultRequest: { scores: tournaments.SCORES_OPTION },
  RedoRequest: tournaments.REDO_OPTIONS.shape,
  ForkRequest: { turn, minSeats: games.minSeatsOption().unwrap() },
  PlayRequest: { score: games.WRITTEN_SCORE_OPTION },
  ExchangeRequest: { count: games.EXCHANGE_COUNT_OPTION },
  FinishRequest: { minutesOver: z.array(games.MINUTES_OVER_OPTION) },
  SeatActionRequest: { seat },
  ChallengeRequest: { seat },
  LeaveRequest: { seat },
  ChatRequest: { seat },
  NewCardsRequest: { seat },
  CardSearch: CARD_SEARCH_NUMBERS,
  DeepReviewRequest: { timeMs: turnMsOption() },
  PositionDetailsRequest: { scores: analysis.SCORES_OPTION },
  MovesRequest: { limit, offset },
  EndgameRequest: { timeMs: analysis.timeMsOption('endgame') },
  PreEndgameRequest: { timeMs: analysis.timeMsOption('preEndgame') },
  SimulationRequest: { timeMs: analysis.timeMsOption('simulation'), ...analysis.SIMULATION_OPTIONS.shape },
  InferenceRequest: { timeMs: analysis.timeMsOption('inference'), ...analysis.INFERENCE_OPTIONS.shape },
};

const TAKING_NAMED_MOVES = ['EndgameRequest', 'PreEndgameRequest', 'SimulationRequest'];

/** The options among the query parameters of each operation. */
const QUERY_OPTIONS = {
  listGames: PAGE_OPTIONS.shape,
  getChat: PAGE_OPTIONS.shape,
  listRatedGames: PAGE_OPTIONS.shape,
  listRatings: PAGE_OPTIONS.shape,
  getLeaderboard: PAGE_OPTIONS.shape,
  listTournaments: PAGE_OPTIONS.shape,
  listCards: PAGE_OPTIONS.shape,
  listBlocks: PAGE_OPTIONS.shape,
  listDevices: CATALOG_PAGE_OPTIONS.shape,
  listLexicons: CATALOG_PAGE_OPTIONS.shape,
  listTileSets: CATALOG_PAGE_OPTIONS.shape,
  listLayouts: CATALOG_PAGE_OPTIONS.shape,
  listLevels: CATALOG_PAGE_OPTIONS.shape,
  findAnagrams: ANAGRAM_OPTIONS.shape,
  searchWords: { ...WORD_SEARCH_OPTIONS.shape, ...PAGE_OPTIONS.shape },
  getHints: { limit, offset },
  getHistory: { after: games.AFTER_OPTION },
  getGame: { turn },
  getBoardText: { turn },
  getBoardSvg: { turn },
  exportGame: { turn },
  getRackText: { seat },
};

const sentences = (...parts) => parts.filter(Boolean).join(' ') || undefined;

/** Rewrites one node of zod's JSON Schema in the style of the rest of the contract. */
function restyle(_key, node) {
  if (typeof node !== 'object' || node === null || Array.isArray(node)) return node;
  delete node.$schema;
  if (typeof node.id === 'string') delete node.id;
  if (node.$ref) node.$ref = node.$ref.replace('#/$defs/', '#/components/schemas/');
  if (node.type === 'integer') node.format = 'int64';
  const { anyOf, ...rest } = node;
  return anyOf?.[0].type && anyOf[1].type === 'null' ? { ...anyOf[0], ...rest, type: [anyOf[0].type, 'null'] } : node;
}

const jsonSchemaOf = (option) => JSON.parse(JSON.stringify(z.toJSONSchema(option, { io: 'input' })), restyle);

/** Client generators make a field with a `default` required, so a body's defaults go into its descriptions. */
function describeDefaults({ properties = {} }) {
  for (const field of Object.values(properties).filter((each) => 'default' in each)) {
    field.description = sentences(field.description, `By default ${field.default}.`);
    delete field.default;
  }
}

function presetsInWords({ home, ...others }) {
  const inWords = (value) => value?.inWords ?? `\`${value}\``;
  const exceptions = Object.entries(others).map(([preset, value]) => `Under \`${preset}\`, ${inWords(value)}.`);
  return sentences(`By default ${inWords(home)}.`, ...exceptions);
}

function addRuleSchemas(schemas) {
  const { $defs, ...choices } = jsonSchemaOf(RULE_CHOICES_SCHEMA);
  for (const [name, { defaults }] of Object.entries(RULE_OPTIONS)) {
    const field = choices.properties[name];
    field.description = sentences(field.description, presetsInWords(defaults));
  }
  Object.values($defs).forEach(describeDefaults);
  Object.assign(schemas, $defs, {
    Rules: { ...jsonSchemaOf(RULES_SCHEMA), $defs: undefined },
    RuleChoices: { description: 'A preset, and any options that should differ from it.', ...choices },
  });
}

export function addDeclaredOptions({ components: { schemas } }, operations) {
  addRuleSchemas(schemas);
  // A count of unseen tiles has the same range as a tile's value.
  schemas.TileNumbers.additionalProperties = jsonSchemaOf(TILE_VALUE_OPTION);
  for (const [name, options] of Object.entries(BODY_OPTIONS)) {
    for (const [field, option] of Object.entries(options)) {
      Object.assign(schemas[name].properties[field], jsonSchemaOf(option));
    }
    describeDefaults(schemas[name]);
  }
  for (const name of TAKING_NAMED_MOVES) schemas[name].properties.moves.maxItems = MAX_NAMED_MOVES;
  schemas.PositionDetailsRequest.properties.line.maxItems = MAX_NAMED_MOVES;
  Object.assign(schemas.JudgeRequest.properties.words, { minItems: 1, maxItems: MAX_JUDGED_WORDS });
  for (const [id, options] of Object.entries(QUERY_OPTIONS)) {
    const { parameters } = operations.find(({ operationId }) => operationId === id);
    for (const [name, option] of Object.entries(options)) {
      const parameter = parameters.find((each) => each.name === name);
      const { description = parameter.description, ...schema } = jsonSchemaOf(option);
      Object.assign(parameter, { description, schema });
    }
  }
}
