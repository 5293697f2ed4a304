// Tables of the fewest moves that bring some kinds of piece home, with all other pieces taken off
// the board. Tables with no kind in common count different moves, so their steps add up to a bound.

const UNREACHED = 255;

/**
 * @param {number} cells
 * @param {number} pieces
 */
function choices(cells, pieces) {
  let ways = 1;
  for (let taken = 0; taken < pieces; taken++) {
    ways = (ways * (cells - taken)) / (taken + 1);
  }
  return ways;
}

/** The ways to place one kind's pieces. Cells a < b < c are number C(a,1) + C(b,2) + C(c,3). */
class Placings {
  /**
   * @param {number[][]} links
   * @param {number} pieces
   * @param {number[]} homes the cells that the target wants them on, which may be fewer
   */
  constructor(links, pieces, homes) {
    this.links = links;
    this.pieces = pieces;
    this.homes = homes;
    this.size = choices(links.length, pieces) | 0;
    /** What the nth piece adds to the number, by its cell. */
    this.terms = Array.from({length: pieces}, (_, nth) =>
      Int32Array.from(links, (_next, cell) => choices(cell, nth + 1)));
    /** Those of each placing, end to end. */
    this.cells = new Int32Array(this.size * pieces);
    /** Each move's new cell and next placing, end to end, and where each placing's moves start. */
    this.moves = new Int32Array(0);
    this.starts = new Int32Array(this.size + 1);
    /** @type {number[]} */
    this.solved = [];
  }

  /** @returns {Work<void>} */
  *list() {
    const cells = [...Array(this.pieces).keys()];
    const moves = [];
    for (let number = 0; number < this.size; number++, yield) {
      this.cells.set(cells, number * this.pieces);
      for (const from of cells) {
        for (const to of this.links[from].filter((cell) => !cells.includes(cell))) {
          moves.push(to, this.numberOf(cells.map((cell) => (cell === from ? to : cell))));
        }
      }
      this.starts[number + 1] = moves.length;
      if (this.homes.every((home) => cells.includes(home))) {
        this.solved.push(number);
      }
      // The first piece that can go up does, and those before it go back to the bottom.
      let nth = 0;
      for (; cells[nth] + 1 === cells[nth + 1]; nth++) {
        cells[nth] = nth;
      }
      cells[nth]++;
    }
    this.moves = Int32Array.from(moves);
  }

  /** @param {number[]} cells */
  numberOf(cells) {
    return cells.sort((a, b) => a - b).reduce((sum, cell, nth) => sum + this.terms[nth][cell], 0);
  }
}

/**
 * A breadth-first search from the goal. An entry's index has a digit for each kind's placing, and
 * the first kind's is the highest.
 * @param {Placings[]} kinds which have been listed
 * @returns {Work<Uint8Array>}
 */
function* patternSteps(kinds) {
  const size = kinds.reduce((product, kind) => product * kind.size, 1);
  const steps = new Uint8Array(size).fill(UNREACHED);
  const queue = new Int32Array(size);
  let end = 0;
  const goals = kinds.reduce((indexes, kind) =>
    indexes.flatMap((index) => kind.solved.map((number) => index * kind.size + number)), [0]);
  for (const index of goals) {
    steps[queue[end++] = index] = 0;
  }
  const numbers = new Int32Array(kinds.length);
  const takenBy = new Int32Array(kinds[0].links.length).fill(-1);
  for (let head = 0; head < end; yield) {
    for (const pause = head + 1000; head < pause && head < end; head++) {
      end = expandEntry(queue[head], kinds, numbers, takenBy, steps, queue, end);
    }
  }
  return steps;
}

/**
 * Gives steps to an entry's new neighbours, and returns the queue's new end. Most of the time of
 * a first hint is spent here.
 * @param {number} index
 * @param {Placings[]} kinds
 * @param {Int32Array} numbers room for each kind's placing
 * @param {Int32Array} takenBy for each cell, the last entry that had a piece on it
 * @param {Uint8Array} steps
 * @param {Int32Array} queue
 * @param {number} end
 */
function expandEntry(index, kinds, numbers, takenBy, steps, queue, end) {
  for (let at = kinds.length - 1, rest = index; at >= 0; at--) {
    const {size, cells, pieces} = kinds[at];
    const number = numbers[at] = rest % size;
    rest = (rest / size) | 0;
    for (let piece = 0; piece < pieces; piece++) {
      takenBy[cells[number * pieces + piece]] = index;
    }
  }
  for (let at = kinds.length - 1, unit = 1; at >= 0; unit *= kinds[at--].size) {
    const {moves, starts} = kinds[at];
    const number = numbers[at];
    for (let move = starts[number]; move < starts[number + 1]; move += 2) {
      const next = index + (moves[move + 1] - number) * unit;
      if (takenBy[moves[move]] !== index && steps[next] === UNREACHED) {
        steps[next] = Math.min(steps[index] + 1, UNREACHED - 1);
        queue[end++] = next;
      }
    }
  }
  return end;
}
