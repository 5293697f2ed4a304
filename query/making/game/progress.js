// What the browser keeps: each puzzle's result, and any game of it that is half played.
// A puzzle has the same keys in every pack, so a corrected pack loses only what it changed.

/**
 * @typedef {object} Result
 * @property {number} best the fewest moves in which it was solved, or Infinity
 * @property {boolean} star whether it was solved at par with no hint
 */

/**
 * @typedef {object} Attempt
 * @property {string[]} trail every state from the source to where the player stands
 * @property {number} hints
 */

/**
 * FNV-1a.
 * @param {unknown} value
 */
function hashOf(value, hash = 0x811c9dc5) {
  for (const character of JSON.stringify(value)) {
    hash = Math.imul(hash ^ (character.codePointAt(0) || 0), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/**
 * A state as a change to the one before, since a large board's spelling has 4,000 characters.
 * @param {string} before
 * @param {string} after
 */
function changeBetween(before, after) {
  const head = firstDifference(before, after);
  const [old, now] = [before, after].map((text) => text.slice(head).split('').reverse());
  const tail = firstDifference(old, now);
  return [head, after.slice(head, after.length - tail), tail];
}

class Progress {
  /**
   * @param {Pack} pack
   * @param {Level[]} levels
   */
  constructor(pack, levels) {
    this.levels = levels;
    /** Where storage is full or forbidden, progress lasts here as long as the page is open. */
    this.unsaved = new Map();
    const rule = hashOf([pack.moves, pack.links]);
    this.keys = levels.map(({source, target, steps}) => {
      const puzzle = [rule, source, target, steps];
      return `stepbase/${hashOf(puzzle)}-${hashOf(puzzle, steps)}`;
    });
    this.results = levels.map((_, level) => this.stored(level));
    this.takeOverOlder(pack);
  }

  /**
   * The pages of version 1.1 kept a number for each level, under a hash of the whole pack.
   * @param {Pack} pack
   */
  takeOverOlder({title, moves, puzzles}) {
    const rows = puzzles.map(({source, target, steps}) => [source, target, steps]);
    const hash = hashOf([title, moves, rows]);
    puzzles.forEach((_, level) => {
      const best = this.read(`stepbase/${hash}/${level}`);
      if (Number.isInteger(best) && best < this.results[level].best) {
        this.record(level, best, 0);
      }
    });
  }

  /**
   * @param {string} key
   * @returns {any} null if there is nothing, or no JSON
   */
  read(key) {
    try {
      return this.unsaved.has(key) ? this.unsaved.get(key) : JSON.parse(localStorage[key]);
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {object | null} value
   */
  write(key, value) {
    try {
      if (value) {
        localStorage.setItem(key, JSON.stringify(value));
      } else {
        localStorage.removeItem(key);
      }
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, value);
    }
  }

  /**
   * @param {number} level
   * @returns {Result}
   */
  stored(level) {
    const {best, star} = this.read(`${this.keys[level]}/result`) || {best: Infinity, star: false};
    return {best: Number.isInteger(best) ? best : Infinity, star: star === true};
  }

  /** Reads the results again, since another tab may have added to them. */
  refresh() {
    this.results = this.levels.map((_, level) => this.stored(level));
  }

  /**
   * @param {number} level
   * @param {number} moves
   * @param {number} hints
   */
  record(level, moves, hints) {
    const {best, star} = this.stored(level);
    const earnsStar = moves === this.levels[level].steps && hints === 0;
    const result = this.results[level] = {best: Math.min(best, moves), star: star || earnsStar};
    this.write(`${this.keys[level]}/result`, result);
  }

  /**
   * The game that was left, as far as its moves are still legal: the words may have changed.
   * @param {number} level
   * @returns {Attempt}
   */
  attemptAt(level) {
    const {changes, hints} = this.read(`${this.keys[level]}/attempt`) || {changes: [], hints: 0};
    const trail = [this.levels[level].source];
    for (const [head, middle, tail] of changes) {
      const last = trail[trail.length - 1];
      const next = last.slice(0, head) + middle + last.slice(last.length - tail);
      if (!this.levels[level].allows(last, next)) {
        break;
      }
      trail.push(next);
    }
    return {trail, hints};
  }

  /**
   * @param {number} level
   * @param {Attempt} attempt
   */
  keep(level, {trail, hints}) {
    const changes = trail.slice(1).map((state, step) => changeBetween(trail[step], state));
    const isBegun = changes.length > 0 || hints > 0;
    const isOver = this.levels[level].isSolved(trail[changes.length]);
    this.write(`${this.keys[level]}/attempt`, isBegun && !isOver ? {changes, hints} : null);
  }

  /**
   * The first unsolved level from `start` on, going round past the last; -1 if all are solved.
   * @param {number} start
   */
  unsolvedFrom(start) {
    const bests = this.results.map(({best}) => best);
    const later = bests.indexOf(Infinity, start);
    return later >= 0 ? later : bests.indexOf(Infinity);
  }
}
