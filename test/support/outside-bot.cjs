// An outside player for the tests. It logs each question, and gives the answers in its arguments in turn, then the last again.
const { spawn } = require('node:child_process');
const { appendFileSync } = require('node:fs');
const { createInterface } = require('node:readline');

const ANSWERS = {
  pass: () => '\ufeff{}\r\n',
  exchange: (rack) => `${JSON.stringify({ tiles: rack, note: 'all' })}\n`,
  phony: (rack) => `${JSON.stringify({ at: '8H', word: rack.replaceAll('?', 'q') })}\n`,
  misspelt: () => '{"move":"8H TAX"}\n',
  escapes: () => '\u001b[2J\n',
  twice: () => '{}\n{}\n',
  endless: () => 'x'.repeat(100_000),
  silent: () => '',
  exit: () => process.exit(3),
  // Leaves a process behind that has no reason to end.
  spawn() {
    const child = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], { stdio: ['ignore', 'ignore', 2] });
    child.unref();
    console.error('spawned');
    return '{}\n';
  },
};

const names = process.argv.slice(2);
createInterface({ input: process.stdin }).on('line', (line) => {
  const question = JSON.parse(line);
  appendFileSync('questions.jsonl', `${JSON.stringify({ ...question, pid: process.pid })}\n`);
  const name = names.length > 1 ? names.shift() : names[0];
  process.stdout.write(ANSWERS[name](question.position.split(' ')[1].split('/')[0]));
});
