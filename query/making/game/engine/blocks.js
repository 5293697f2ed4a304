// The rules of blocks and cars: the cells with one symbol are one rigid piece.

/** Right and down come first, since an exit is taken to be there if it could be elsewhere too. */
const DIRECTIONS = [{x: 1, y: 0}, {x: 0, y: 1}, {x: -1, y: 0}, {x: 0, y: -1}];

/**
 * What the pieces of one shape can do, by where their first cell is.
 * @typedef {object} Shape
 * @property {Point[]} parts its cells, counted from the first
 * @property {Point[]} ways the directions in which it slides
 * @property {(number[] | null)[]} covers the cells that it takes; null where it cannot stand
 * @property {number[][]} slides for each way, where it goes; -1 where it cannot stand there
 */

class BlockRules extends Grid {
  /**
   * @param {Pack} pack
   * @param {Puzzle} puzzle
   */
  constructor(pack, puzzle) {
    super(pack, puzzle);
    const [pieces, metric] = pack.moves.split(':');
    this.hasCars = pieces === 'cars';
    this.metric = metric || (this.hasCars ? 'line' : 'piece');
    /** @type {Record<string, Shape>} by symbol; pieces of one shape share theirs */
    this.shapes = {};
    const byParts = new Map();
    for (const kind of this.kinds) {
      const own = [...this.start.keys()].filter((cell) => this.start[cell] === kind);
      const parts = own.map((to) => this.leapOf({from: own[0], to}));
      const name = JSON.stringify(parts);
      this.shapes[kind] = byParts.get(name) || this.shapeOf(parts);
      byParts.set(name, this.shapes[kind]);
    }
  }

  /**
   * @param {Point[]} parts
   * @returns {Shape}
   */
  shapeOf(parts) {
    const ways = DIRECTIONS.filter((way) => !this.hasCars || (way.y === 0) === (parts[1].y === 0));
    const covers = this.start.map((_, first) => {
      const cells = parts.map((part) => this.beyond(first, part));
      const fits = cells.every((cell) => cell !== null && this.start[cell] !== WALL);
      return fits ? /** @type {number[]} */ (cells) : null;
    });
    const slides = this.start.map((_, first) => ways.map((way) => {
      const next = this.beyond(first, way);
      return next !== null && covers[next] ? next : -1;
    }));
    return {parts, ways, covers, slides};
  }

  /**
   * The first cell of the piece on a cell.
   * @param {string[]} cells
   * @param {number} cell
   */
  firstOf(cells, cell) {
    return cells.indexOf(cells[cell]);
  }

  /**
   * Where one move can take a piece.
   * @param {string[]} cells
   * @param {number} from
   * @param {string} metric
   */
  destinations(cells, from, metric = this.metric) {
    const kind = cells[from];
    const shape = this.shapes[kind];
    return slidesOf(shape, from, metric, (first) =>
      (shape.covers[first] || []).every((cell) => cells[cell] === EMPTY || cells[cell] === kind));
  }

  /**
   * @param {string[]} cells
   * @param {Move} move
   */
  after(cells, {from, to}) {
    const kind = cells[from];
    const moved = cells.map((symbol) => (symbol === kind ? EMPTY : symbol));
    for (const cell of this.shapes[kind].covers[to] || []) {
      moved[cell] = kind;
    }
    return moved;
  }

  /**
   * The fewest moves of one piece that take it somewhere, as its first cell after each.
   * @param {string[]} cells
   * @param {Move} move
   * @param {string} metric
   */
  route(cells, {from, to}, metric = this.metric) {
    /** @type {Map<number, number[]>} */
    const routes = new Map([[from, []]]);
    for (const [first, route] of routes) {
      const nexts = this.destinations(this.after(cells, {from, to: first}), first, metric);
      for (const next of nexts.filter((cell) => !routes.has(cell))) {
        routes.set(next, [...route, next]);
      }
    }
    return routes.get(to) || [];
  }
}

/**
 * Where a piece's first cell can go in one step of a metric.
 * @param {Shape} shape
 * @param {number} from
 * @param {string} metric
 * @param {(first: number) => boolean} isFree whether no other piece is in its way there
 */
function slidesOf({slides, ways}, from, metric, isFree) {
  const reached = [from];
  for (let at = 0; at < (metric === 'piece' ? reached.length : 1); at++) {
    for (let way = 0; way < ways.length; way++) {
      let next = slides[reached[at]][way];
      while (next >= 0 && !reached.includes(next) && isFree(next)) {
        reached.push(next);
        next = metric === 'cell' ? -1 : slides[next][way];
      }
    }
  }
  return reached.slice(1);
}

/**
 * Boards for a search. Each has a number on the first cell of every piece. Pieces of one shape have
 * the same number, unless the target names them.
 * @implements {Space}
 */
class BlockSpace {
  /** @param {BlockRules} rules */
  constructor(rules) {
    this.rules = rules;
    this.cells = [...rules.start.keys()];
    const {kinds, shapes, goal} = rules;
    /** @type {(kind: string) => number} */
    const twinOf = (kind) => kinds.findIndex((other) => (goal.includes(kind)
      ? other === kind
      : !goal.includes(other) && shapes[other] === shapes[kind]));
    this.numbers = new Map(kinds.map((kind) => [kind, twinOf(kind) + 1]));
    this.shapes = kinds.map((kind) => shapes[kind]);
    this.wanted = this.encode(goal);
    this.homes = this.cells.filter((cell) => this.wanted[cell] !== 0);
    this.clearings = this.cells.filter((cell) => goal[cell] === EMPTY);
    this.owners = new Int16Array(this.cells.length);
  }

  /** @param {string[]} cells */
  encode(cells) {
    return Uint8Array.from(cells, (symbol, cell) =>
      (cells.indexOf(symbol) === cell && this.numbers.get(symbol)) || 0);
  }

  /**
   * For each cell, the first cell of the piece on it, or -1. Valid until the next call.
   * @param {Uint8Array} state
   */
  ownersIn(state) {
    const owners = this.owners.fill(-1);
    for (let first = 0; first < state.length; first++) {
      if (state[first] !== 0) {
        for (const cell of this.shapes[state[first] - 1].covers[first] || []) {
          owners[cell] = first;
        }
      }
    }
    return owners;
  }

  /** @param {Uint8Array} state */
  movesFrom(state) {
    const owners = this.ownersIn(state);
    const moves = [];
    for (let from = 0; from < state.length; from++) {
      if (state[from] === 0) {
        continue;
      }
      const shape = this.shapes[state[from] - 1];
      const isFree = (/** @type {number} */ first) =>
        (shape.covers[first] || []).every((cell) => owners[cell] < 0 || owners[cell] === from);
      for (const to of slidesOf(shape, from, this.rules.metric, isFree)) {
        moves.push(from, to);
      }
    }
    return moves;
  }

  /** @param {Uint8Array} state */
  isSolved(state) {
    return this.homes.every((cell) => state[cell] === this.wanted[cell]) &&
      this.clearings.every((cell) => this.ownersIn(state)[cell] < 0);
  }

  /** @returns {Bound} the moves that the named pieces would need if each were alone */
  bound() {
    const alone = this.shapes.map(() => this.cells.map(() => 0));
    for (const home of this.homes) {
      const number = this.wanted[home] - 1;
      const steps = alone[number].fill(Infinity);
      const queue = [home];
      steps[home] = 0;
      for (const from of queue) {
        const nexts = slidesOf(this.shapes[number], from, this.rules.metric, () => true);
        for (const to of nexts.filter((cell) => steps[cell] === Infinity)) {
          steps[to] = steps[from] + 1;
          queue.push(to);
        }
      }
    }
    return (state) => {
      let sum = 0;
      for (let cell = 0; cell < state.length; cell++) {
        sum += state[cell] && alone[state[cell] - 1][cell];
      }
      return sum || (this.isSolved(state) ? 0 : 1);
    };
  }

  /** @param {string[]} cells */
  shortest(cells) {
    return search(this, cells, this.bound());
  }

  /** @param {string[]} cells */
  anySolution(cells) {
    return search(this, cells, this.bound(), {weight: 4});
  }
}
