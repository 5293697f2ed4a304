// Tests the ES module in Node, against the answers of the program.
//   node tests/system/engine.mjs BUILD
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {readFileSync} from 'node:fs';
import {resolve} from 'node:path';
import {test} from 'node:test';
import {pathToFileURL} from 'node:url';

const build = resolve(process.argv[2]);
const moduleAddress = pathToFileURL(`${build}/share/stepbase/stepbase.mjs`);

function stepbase(input, ...words) {
  const options = {input, encoding: 'utf8', maxBuffer: 1e8};
  return execFileSync(`${build}/bin/stepbase`, [...words, '--input', '-', '--quiet'], options);
}

function answersTo(sources, target, ...words) {
  const rows = `source\ttarget\n${sources.map((source) => `${source}\t${target}\n`).join('')}`;
  return stepbase(rows, ...words, '--format', 'json').trim().split('\n').map(JSON.parse);
}

/** With no tables, so that the hints are the module's own work. */
async function levelOf(source, target, ...words) {
  const {openPack} = await import(moduleAddress);
  const rows = `source\ttarget\n${source}\t${target}\n`;
  const pack = JSON.parse(stepbase(rows, 'pack', ...words, '--output', '-'));
  return openPack({...pack, tables: undefined})[0];
}

/** A trail of random moves, the same on every run. */
function stray(level, moves, seed) {
  const trail = [level.source];
  while (trail.length <= moves) {
    seed = (seed * 48271) % 2147483647;
    const options = level.next(trail[trail.length - 1]).sort();
    trail.push(options[seed % options.length]);
  }
  return trail;
}

const KLOTSKI = ['BAAC/BAAC/DFFE/DGHE/I00J', '????/????/????/?AA?/?AA?'];

const PUZZLES = [
  ['0321/8765/4BA9', '1234/5678/9AB0'],
  ['0033/2031/2201/3121', '1122/1122/3300/3300'],
  ['110#10/010#00/000#01', '000#01/001#01/011#00', '--moves', 'king'],
  ['202/000/101', '101/000/202', '--moves', 'knight'],
  ['123000/', '000312/', '--graph', 'torus:2x3'],
  ['1234/5678/9ABC/DEF0', '????/????/????/??21'],
  ['1120/2#10/0120', '0???/????/??11'],
  ['1111111/2000002/0000000', '0200000/1111111/0000020'],
  ['IBB#00/I00LDD/JAAL00/J0KEEM/FFK00M/GGHHHM', '??????/??????/????AA/??????/??????/??????',
    '--moves', 'cars'],
  ['000B/AA0B/0000/00DD', '????/??AA/????/0???', '--moves', 'cars:cell'],
  [...KLOTSKI, '--moves', 'blocks'],
  ['AA00/BB00/C000/00D0', '0000/00AA/00BB/C0D0', '--moves', 'blocks'],
  ['AA0B/A00B/0C00/D00#', '??AA/??A?/????/C???', '--moves', 'blocks:line'],
];

for (const [source, target, ...rule] of PUZZLES) {
  test(`moves and hints on ${source} are the program's`, async () => {
    const level = await levelOf(source, target, 'board', ...rule);
    const boards = [1, 2, 3, 4, 5, 6].map((seed) => stray(level, 10, seed * 7919)[10]);
    for (const due of answersTo(boards, target, 'board', '--hints', ...rule)) {
      assert.deepEqual(level.next(due.source).sort(), due.hints.map(({state}) => state).sort());
      assert.equal(level.isSolved(due.source), due.steps === 0);
      const hint = await level.hint(due.source, {milliseconds: Infinity});
      const best = due.hints.filter(({steps}) => steps === due.steps - 1).map(({state}) => state);
      assert.equal(hint === null, due.steps === 0);
      assert.ok(!hint || (hint.exact && hint.steps === due.steps && best.includes(hint.next)));
    }
  });
}

test('with no time for an exact hint, hints say so and still lead to the goal', async () => {
  const level = await levelOf('1234/5678/9ABC/DE0F', '1234/5678/9ABC/DEF0', 'board');
  let board = '0C9D/FBAE/3725/4861';
  assert.equal((await level.hint(board, {milliseconds: 0})).exact, false);
  for (let left = Infinity; !level.isSolved(board);) {
    const hint = await level.hint(board, {milliseconds: 0});
    assert.ok(hint.steps < left && level.allows(board, hint.next));
    [board, left] = [hint.next, hint.steps];
  }
});

test('the last resort is a way back along the trail', async () => {
  const level = await levelOf(...KLOTSKI, 'board', '--moves', 'blocks');
  const trail = stray(level, 60, 5);
  level.learnTrail(trail);
  const hint = level.wayFrom(trail[60]);
  assert.ok(!hint.exact && trail.includes(hint.next) && level.allows(trail[60], hint.next));
});

test('a search lets other work run, and stops when it is told to', async () => {
  const level = await levelOf('1234/5678/9ABC/DE0F', '1234/5678/9ABC/DEF0', 'board');
  const stopper = new AbortController();
  setTimeout(() => stopper.abort());
  await assert.rejects(
    level.hint('0C9D/FBAE/3725/4861', {milliseconds: Infinity, signal: stopper.signal}),
    {name: 'AbortError'});
  await assert.rejects(level.hint(level.source, {signal: stopper.signal}), {name: 'AbortError'});
});

test('a piece that goes on moving is counted by the metric', async () => {
  const boards = ['A00/000/00B', '0A0/000/00B', '00A/000/00B', '000/00A/00B', '000/00A/0B0'];
  for (const [metric, moves] of [['cell', 4], ['line', 3], ['piece', 2]]) {
    const level = await levelOf(boards[0], '???/???/A??', 'board', '--moves', `blocks:${metric}`);
    const play = (...states) => states.reduce(level.play.bind(level), [boards[0]]);
    assert.equal(play(...boards.slice(1)).length - 1, moves);
    assert.equal(play(boards[1], boards[0]).length - 1, metric === 'cell' ? 2 : 0);
  }
});

test('ladders have the steps of the program', async () => {
  const words = ['--words', '/usr/share/dict/american-english-small', '--lowercase-only'];
  for (const moves of ['change', 'edit']) {
    const rule = ['ladder', '--moves', moves, ...words];
    const level = await levelOf('cold', 'warm', ...rule);
    for (const due of answersTo(stray(level, 12, 3), 'warm', ...rule)) {
      assert.equal((await level.hint(due.source) || {steps: 0}).steps, due.steps);
    }
  }
});

test('the example in the manual prints what it shows', () => {
  const manual = readFileSync(resolve(process.argv[1], '../../../docs/packs.md'), 'utf8');
  const [, code] = /```js\n([^]*?)```/.exec(manual);
  const pack = stepbase('000B/AA0B/0000/00DD', 'pack', 'board', '--moves', 'cars', '--output', '-');
  const program = code.replace('./stepbase.mjs', moduleAddress).replace(/await .*fetch.*;/, pack);
  const printed = String(execFileSync('node', ['--input-type=module'], {input: program}));
  assert.deepEqual(printed.trim().split('\n'), code.match(/(?<=\/\/ prints ).*/g));
});
