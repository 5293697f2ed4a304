// The rules and hints of stepbase's puzzles, for the data that `stepbase pack` writes.
// docs/packs.md is the manual. The files of engine/ are joined, in the order that
// query/CMakeLists.txt gives, both into the page and into the module stepbase.mjs.
'use strict';

/**
 * A state is a board's spelling, such as "110/0#0", or a word.
 * @typedef {object} Puzzle
 * @property {string} source
 * @property {string} target in which ? matches any cell
 * @property {number} steps the par
 * @property {string[]} path one shortest solution, with both ends
 * @property {number} [table] its place in `tables`
 */

/**
 * Steps to one target: of all boards, or, where they are too many, of some.
 * @typedef {object} Table
 * @property {string} target
 * @property {string} [steps] by a board's rank: "A" is 0, "B" is 1, and "-" is out of reach
 * @property {Record<string, number>} [known] each but the target has a known neighbour nearer to it
 */

/**
 * @typedef {object} Pack
 * @property {string} title
 * @property {'board' | 'ladder'} puzzle
 * @property {string} moves such as "slide", "graph", "cars:cell" or "edit"
 * @property {boolean} [decimal] whether the boards were typed with numbers past 9
 * @property {Puzzle[]} puzzles
 * @property {Table[]} [tables]
 * @property {[number, number][]} [links] of a graph, whose vertices count from 0
 * @property {string[]} [names] of those vertices
 * @property {[number, number]} [torus] the rows and columns that they make
 * @property {string[]} [words]
 * @property {string[]} [letters] of those words, each of one or more code points
 * @property {string[]} [familiar]
 * @property {string} [language] whose rules turn capitals to lower case
 */

/**
 * Following hints always ends at the target, since each next state's hint has fewer steps.
 * @typedef {object} Hint
 * @property {string} next
 * @property {number} steps to the target, with this one
 * @property {boolean} exact whether no solution has fewer
 */

/**
 * @typedef {object} HintOptions
 * @property {string[]} [trail] the states from the source to this one, as a last resort
 * @property {number} [milliseconds] for finding an exact hint
 * @property {AbortSignal} [signal]
 */

/** @typedef {{x: number, y: number}} Point */

/**
 * Long work, which yields often so that its caller can pause or drop it.
 * @template Result
 * @typedef {Generator<void, Result, void>} Work
 */

/** @param {AbortSignal} [signal] */
function stopIfAborted(signal) {
  if (signal && signal.aborted) {
    throw signal.reason;
  }
}

/**
 * Does the work in slices, between which a page can draw and take input.
 * @template Result
 * @param {Work<Result>} work
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]
 * @returns {Promise<Result | null>} null if the time ran out
 */
async function inSlices(work, milliseconds, signal) {
  const slice = 25;
  const deadline = performance.now() + milliseconds;
  for (let pause = performance.now() + slice; ;) {
    const step = work.next();
    if (step.done) {
      return step.value;
    }
    const now = performance.now();
    if (now > deadline) {
      return null;
    }
    if (now > pause) {
      await new Promise((resume) => setTimeout(resume));
      stopIfAborted(signal);
      pause = performance.now() + slice;
    }
  }
}

/**
 * @template Result
 * @param {Work<Result>} work
 */
function atOnce(work) {
  let step = work.next();
  while (!step.done) {
    step = work.next();
  }
  return step.value;
}

/**
 * "1 move", "2 moves".
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
