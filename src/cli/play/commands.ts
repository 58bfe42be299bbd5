/** Everything that can be typed in a game. */
import { activeSeat, isMyComputerGame, unseenFrom } from '../../client/seats';
import { isSingleRow } from '../../client/squares';
import { definitionLabel, nameOf, scoreParts, spellTiles, turnText, typedMoveText } from '../../client/wording';
import { plural, quoted } from '../../util/text';
import { leaveGame } from './leave-game';
import { exampleMove, isSquareName, play, tryPlay } from './moves';
import { declineListed, openListed, rematch, showInbox } from './other-games';
import { load, pathFrom, save } from './saving';
import type { TerminalGame } from './terminal-game';

interface GameCommand {
  /** What follows the name. In brackets it may be left out. */
  readonly takes?: string;
  readonly help: string;
  readonly run: (session: TerminalGame, typed: string) => unknown;
}

const DEFAULT_HINTS = 5;
const MAX_HINTS = 100;

async function hint({ client, game, terminal }: TerminalGame, typed: string): Promise<void> {
  const limit = typed === '' ? DEFAULT_HINTS : Number(typed);
  if (!Number.isInteger(limit) || limit < 1 || limit > MAX_HINTS) {
    throw new Error(`"hint" takes a number from 1 to ${MAX_HINTS}, or nothing.`);
  }
  const { moves, total } = await client.hints(game.id, { limit });
  const heading = total === 0 ? 'There is no play. Exchange, or pass.' : `The top of ${plural(total, 'play')}:`;
  terminal.say(heading, ...moves.map((move) => `  ${typedMoveText(game, move)}`));
}

function history({ state: { game, turns }, terminal }: TerminalGame): void {
  const lines = turns.map((turn) => {
    const parts = scoreParts(turn);
    const words = parts.length > 1 ? ` (${parts.join(', ')})` : '';
    return `${String(turn.number).padStart(3)}. ${turnText(game, turn)}${words} Total: ${turn.total}`;
  });
  terminal.say(...(lines.length > 0 ? lines : ['No turn has been taken yet.']));
}

async function check({ client, game, terminal }: TerminalGame, typed: string): Promise<void> {
  if (!/\p{L}/u.test(typed)) throw new Error('Type: check WORD');
  const { word, valid, offensive, definitions } = await client.checkWord(game.lexicon, typed);
  terminal.say(
    `${word} is ${valid ? '' : 'not '}a word in ${game.lexicon}.${offensive ? ' It is offensive.' : ''}`,
    ...definitions.map(
      (definition) => `  ${[definitionLabel(definition), definition.text].filter(Boolean).join(': ')}`,
    ),
  );
}

function unseen({ game, terminal }: TerminalGame): void {
  if (!game.unseen) throw new Error('Only a player has unseen tiles.');
  const groups = unseenFrom(game, activeSeat(game)).map(([tile, count]) => spellTiles([tile]).repeat(count));
  terminal.say(`Unseen: ${groups.join(' ') || 'none'}`);
}

async function resign(session: TerminalGame): Promise<void> {
  const { client, game, terminal } = session;
  const seat = activeSeat(game);
  if (seat !== undefined && !(await terminal.confirm(`Does ${nameOf(game, seat)} resign?`))) return;
  await session.act((id, guard) => client.resign(id, { ...guard, seat }));
}

async function loadGame(session: TerminalGame, typed: string): Promise<void> {
  const { client, terminal } = session;
  const { id, path, warnings } = await load(client, pathFrom(typed));
  await leaveGame(session);
  terminal.say(...warnings);
  await session.open(id, path);
}

async function watch(session: TerminalGame, to: 'next' | 'end'): Promise<void> {
  const { client } = session;
  if (!isMyComputerGame(session.game)) throw new Error('That is for a game of computers alone.');
  if (to === 'next') await session.act((id, guard) => client.computerMove(id, guard));
  while (to === 'end' && session.game.status === 'active') {
    await session.act((id, guard) => client.computerPlayAll(id, guard));
  }
}

function help({ game, terminal }: TerminalGame): void {
  const place = isSingleRow(game) ? 'from square 3' : 'across from row 8, column H. H8 WORD goes down';
  const rows = [
    [exampleMove(game), `play WORD ${place}`],
    ['', 'Spell the whole word. Among capitals, lower case is a blank.'],
    ...Object.entries(COMMANDS).map(([name, command]) => [`${name} ${command.takes ?? ''}`, command.help]),
    ['quit', 'leave'],
  ];
  terminal.say(...rows.map(([usage, meaning]) => `  ${usage.padEnd(17)}${meaning}`));
}

const COMMANDS: Readonly<Record<string, GameCommand>> = {
  try: { takes: 'SQUARE WORD', help: 'see what a play would score', run: tryPlay },
  exchange: {
    takes: 'TILES',
    help: 'swap tiles for new ones, such as QV?. It takes the turn',
    run: (session, tiles) => session.takeTurn((id, guard) => session.client.exchange(id, { ...guard, tiles })),
  },
  pass: { help: 'give up the turn', run: (session) => session.takeTurn((id, guard) => session.client.pass(id, guard)) },
  shuffle: {
    help: 'shuffle the bag. It takes no turn',
    run: async (session) => {
      await session.act((id, guard) => session.client.shuffle(id, guard));
      session.terminal.say('The bag has been shuffled.');
    },
  },
  challenge: {
    takes: '[WORDS]',
    help: 'challenge the last play, or only those of its words, where the rules have challenges',
    run: (session, named) =>
      session.act((id, guard) =>
        session.client.challenge(id, { ...guard, words: named.match(/[^\s,]+/g) ?? undefined }),
      ),
  },
  undo: {
    help: 'take back your last turn, and any reply to it. Not at a table',
    run: (session) => session.act((id, guard) => session.client.undo(id, guard)),
  },
  resign: { help: 'give up the game', run: resign },
  hint: { takes: '[COUNT]', help: 'the top-scoring plays', run: hint },
  check: { takes: 'WORD', help: 'look a word up', run: check },
  unseen: { help: 'the tiles in the bag and on other racks', run: unseen },
  board: { help: 'draw the board again', run: (session) => session.draw() },
  history: { help: 'every turn so far', run: history },
  save: { takes: '[FILE]', help: 'write a .scrabble, .json, .gcg or .cgp file', run: save },
  load: { takes: 'FILE', help: 'open a saved game', run: loadGame },
  step: { help: 'watching computers: one move. So does an empty line', run: (session) => watch(session, 'next') },
  finish: { help: 'watching computers: all the rest', run: (session) => watch(session, 'end') },
  ready: {
    help: 'at a table: start when everyone is',
    run: (session) => session.act((id) => session.client.ready(id)),
  },
  say: { takes: 'TEXT', help: 'at a table: chat', run: ({ client, game }, text) => client.say(game.id, { text }) },
  rematch: { help: 'at a table that has finished: offer a rematch, or take one', run: rematch },
  inbox: { help: 'the games and invitations that wait for you', run: showInbox },
  open: { takes: 'NUMBER', help: 'go to that game of the inbox. It accepts an invitation', run: openListed },
  decline: { takes: 'NUMBER', help: 'turn that invitation down', run: declineListed },
  help: { help: 'this list', run: help },
};

/** Only a command that is spelled in full is carried out, so that no slip can pass or exchange. */
export async function runCommand(session: TerminalGame, line: string): Promise<void> {
  const [first] = line.split(/\s/, 1);
  const [name, typed] = [first === '?' ? 'help' : first.toLowerCase(), line.slice(first.length).trim()];
  const { game } = session;
  if (line === '') return isMyComputerGame(game) && game.status === 'active' ? watch(session, 'next') : undefined;
  if (isSquareName(first) || name === 'play') return play(session, name === 'play' ? typed : line);
  if (name === 'quit') throw new Error('Type "quit" by itself.');
  if (!Object.hasOwn(COMMANDS, name)) {
    throw new Error(`${quoted(first)} is no command or square. Type a play such as ${exampleMove(game)}, or "help".`);
  }
  const { takes, run } = COMMANDS[name];
  if (takes === undefined && typed !== '') throw new Error(`Type "${name}" by itself.`);
  if (takes?.startsWith('[') === false && typed === '') throw new Error(`Type: ${name} ${takes}`);
  await run(session, typed);
}
