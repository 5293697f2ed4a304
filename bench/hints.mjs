// How often the ES module has an exact hint within a second, ten random moves from a level's start.
//   node bench/hints.mjs MODULE_URL PACK.json prepared|cold
// It prints that share, and the median time in seconds. The page prepares its tables once a player
// leaves the solution. With `cold`, each hint has to build them in its own second.
// @ts-ignore: node's own modules come with no types
import {readFileSync} from 'node:fs';
// @ts-ignore
import {argv} from 'node:process';

const [, , module, file, tables] = argv;

/**
 * @param {Level} level
 * @param {number} seed
 */
function stray(level, seed) {
  const trail = [level.source];
  while (trail.length <= 10) {
    seed = (seed * 48271) % 2147483647;
    const [last, before] = trail.slice(-2).reverse();
    const options = level.next(last).filter((board) => board !== before);
    trail.push(options[seed % options.length] || before);
  }
  return trail;
}

async function main() {
  /** @type {typeof import('../query/making/game/engine/module.js')} */
  const {openPack} = await import(module);
  const pack = JSON.parse(readFileSync(file, 'utf8'));
  const levels = openPack(pack);
  const times = [];
  let quick = 0;
  for (let at = 0; at < levels.length; at++) {
    const level = (tables === 'cold' ? openPack(pack) : levels)[at];
    const trail = stray(level, 7919 * (at + 1));
    if (tables === 'prepared' && 'prepare' in level) {
      await level.prepare();
    }
    const start = performance.now();
    const hint = await level.hint(trail[10], {trail});
    times.push((performance.now() - start) / 1000);
    quick += Number(!hint || (hint.exact && times[at] <= 1));
  }
  console.log(quick / times.length, times.sort((a, b) => a - b)[times.length >> 1]);
}

main();
