// Searches among pieces of one cell, and the bounds that guide them.

/** A kind with more placings has no table, and gets its steps from a flow. */
const MOST_PLACINGS = 20000;

/** Enough for six tiles on twelve cells, or two kinds of four pieces on sixteen. */
const MOST_PATTERN_ENTRIES = 3.4e6;

/** On more cells than this, a flow for every board would take too long. */
const MOST_FLOW_CELLS = 256;

/** @typedef {{kinds: number[], steps: Uint8Array}} Pattern */

/**
 * The free cells, each with 0 or the number of its kind. The kinds that the target does not name
 * are alike, and have the last number.
 * @implements {Space}
 */
class TileSpace {
  /** @param {TileRules} rules */
  constructor(rules) {
    this.rules = rules;
    this.cells = [...rules.start.keys()].filter((cell) => rules.start[cell] !== WALL);
    const places = new Map(this.cells.map((cell, place) => [cell, place]));
    this.links = this.cells.map((cell) => rules.links[cell].map((next) => places.get(next) || 0));
    this.named = [...new Set(rules.goal.filter(isPiece))];
    this.wanted = this.encode(rules.goal);
    this.fixed = [...places.values()].filter((place) => rules.goal[this.cells[place]] !== ANY);

    const start = this.encode(rules.start);
    /** @type {(Placings | null)[]} by kind */
    this.placings = [null, ...this.named.map((_, index) => {
      const pieces = this.placesOf(index + 1, start).length;
      return choices(this.cells.length, pieces) > MOST_PLACINGS
        ? null
        : new Placings(this.links, pieces, this.placesOf(index + 1, this.wanted));
    }), null];
    /** @type {Pattern[][]} each has every kind with placings once */
    this.partitions = [];
    this.building = this.build();
    this.isBuilt = false;
  }

  /** @param {string[]} cells */
  encode(cells) {
    return Uint8Array.from(this.cells, (cell) =>
      (isPiece(cells[cell]) ? this.named.indexOf(cells[cell]) + 1 || this.named.length + 1 : 0));
  }

  /**
   * @param {number} kind
   * @param {Uint8Array} state
   */
  placesOf(kind, state) {
    const places = [];
    for (let place = 0; place < state.length; place++) {
      if (state[place] === kind) {
        places.push(place);
      }
    }
    return places;
  }

  /** @param {Uint8Array} state */
  movesFrom(state) {
    const moves = [];
    for (let to = 0; to < state.length; to++) {
      if (state[to] !== 0) {
        continue;
      }
      for (const from of this.links[to]) {
        if (state[from] !== 0) {
          moves.push(from, to);
        }
      }
    }
    return moves;
  }

  /** @param {Uint8Array} state */
  isSolved(state) {
    return this.fixed.every((place) => state[place] === this.wanted[place]);
  }

  /**
   * First a table for each kind. Then, since neighbours hinder each other most, tables for kinds
   * that follow each other in the target: by columns, by rows, and from the end.
   * @returns {Work<void>}
   */
  *build() {
    const byRows = [...this.placings.keys()].filter((kind) => this.placings[kind]);
    /** @param {number} kind */
    const placingsOf = (kind) => /** @type {Placings} */ (this.placings[kind]);
    /** @param {number} kind */
    const columnOf = (kind) => this.cells[placingsOf(kind).homes[0]] % this.rules.width;
    const byColumns = [...byRows].sort((a, b) => columnOf(a) - columnOf(b));
    for (const kind of byRows) {
      yield* placingsOf(kind).list();
    }
    const divisions = [byColumns, byRows, [...byRows].reverse()].map((order) =>
      runsOf(order, (kind) => placingsOf(kind).size).map((run) => run.sort()).sort());
    const different = new Map([byRows.map((kind) => [kind]), ...divisions].map((division) =>
      [JSON.stringify(division), division]));
    for (const division of different.values()) {
      const partition = [];
      for (const kinds of division) {
        partition.push({kinds, steps: yield* patternSteps(kinds.map(placingsOf))});
      }
      this.partitions.push(partition);
    }
    this.isBuilt = true;
  }

  /**
   * Goes on building tables, until there are that many partitions or all.
   * @param {number} partitions
   * @returns {Work<void>}
   */
  *prepare(partitions = Infinity) {
    while (this.partitions.length < partitions && !this.building.next().done) {
      yield;
    }
  }

  /** @returns {Bound} by the tables that there are now */
  bound() {
    const {placings} = this;
    // The first has single kinds, and is never better than a later one.
    const partitions = this.partitions.slice(this.partitions.length > 1 ? 1 : 0);
    const sizes = placings.map((kind) => (kind ? kind.size : 0));
    const others = [...this.named.keys()].flatMap((index) =>
      (placings[index + 1] ? [] : this.boundAlone(index + 1)));
    const [numbers, seen] = [sizes.map(() => 0), sizes.map(() => 0)];
    return (state) => {
      for (let kind = 0; kind < sizes.length; kind++) {
        numbers[kind] = seen[kind] = 0;
      }
      for (let place = 0; place < state.length; place++) {
        const kind = state[place];
        const own = placings[kind];
        numbers[kind] += own ? own.terms[seen[kind]++][place] : 0;
      }
      let most = 0;
      for (const partition of partitions) {
        let sum = 0;
        for (const {kinds, steps} of partition) {
          let index = 0;
          for (const kind of kinds) {
            index = index * sizes[kind] + numbers[kind];
          }
          if (steps[index] === UNREACHED) {
            return Infinity;
          }
          sum += steps[index];
        }
        most = Math.max(most, sum);
      }
      return others.reduce((sum, own) => sum + own(state), most);
    };
  }

  /**
   * @param {number} kind one with no placings
   * @returns {Bound} of its own moves
   */
  boundAlone(kind) {
    const homes = this.placesOf(kind, this.wanted);
    const known = new Map();
    return (state) => {
      const unfilled = homes.filter((home) => state[home] !== kind);
      if (state.length > MOST_FLOW_CELLS) {
        return unfilled.length;
      }
      const places = this.placesOf(kind, state);
      const key = String.fromCharCode(...places);
      if (!known.has(key)) {
        const spare = places.filter((place) => this.wanted[place] !== kind);
        known.set(key, atOnce(cheapestFlow(this.links, unfilled, spare)).steps);
      }
      return known.get(key);
    };
  }

  /**
   * Most boards do not need all the tables, so it tries a short search before it builds more.
   * @param {string[]} cells
   * @returns {Work<Move[] | null>}
   */
  *shortest(cells) {
    for (const [partitions, mostBoards] of [[1, 10000], [2, 60000], [3, 600000]]) {
      yield* this.prepare(partitions);
      if (this.isBuilt) {
        break;
      }
      const moves = yield* search(this, cells, this.bound(), {mostBoards});
      if (moves) {
        return moves;
      }
    }
    yield* this.prepare();
    return yield* search(this, cells, this.bound());
  }

  /**
   * Some solution, by ever greedier searches.
   * @param {string[]} cells
   * @returns {Work<Move[] | null>}
   */
  *anySolution(cells) {
    yield* this.prepare(1);
    const bound = this.bound();
    return (yield* search(this, cells, bound, {weight: 2, mostBoards: 100000})) ||
      (yield* search(this, cells, bound, {weight: 4, mostBoards: 300000})) ||
      (yield* search(this, cells, bound, {weight: 16}));
  }
}

/**
 * Cuts the kinds into the longest runs that fit a table.
 * @param {number[]} kinds
 * @param {(kind: number) => number} sizeOf
 */
function runsOf(kinds, sizeOf) {
  /** @type {number[][]} */
  const runs = [];
  let entries = Infinity;
  for (const kind of kinds) {
    if (entries * sizeOf(kind) > MOST_PATTERN_ENTRIES) {
      runs.push([]);
      entries = 1;
    }
    runs[runs.length - 1].push(kind);
    entries *= sizeOf(kind);
  }
  return runs;
}
