// The rules of boards, and their hints. Cells count from 0 in reading order.

const EMPTY = '0';
const WALL = '#';

/** @typedef {{from: number, to: number}} Move */

/**
 * The shortest solutions from one board.
 * @typedef {object} Ways
 * @property {number} steps
 * @property {(move: Move) => boolean} uses true of some legal move, and only of their first moves
 */

/**
 * A rule's leaps are those whose squared length is listed.
 * @type {Record<string, number[]>}
 */
const SQUARED_LEAPS = {slide: [1], king: [1, 2], knight: [5]};

/** @type {Record<string, string>} */
const TOO_FAR = {
  slide: 'a piece slides one cell up, down, left or right',
  king: 'a piece steps to a cell that touches its own',
  knight: 'a knight leaps two cells one way and one cell across',
  graph: 'a piece moves along one line',
};

/**
 * The symbol on each cell.
 * @param {string} board
 */
function cellsOf(board) {
  return [...board.replace(/\//g, '')];
}

/** @param {string} symbol */
function isPiece(symbol) {
  return symbol !== EMPTY && symbol !== WALL;
}

/**
 * a to z, then aa, ab...
 * @param {number} index
 * @returns {string}
 */
function lettered(index) {
  const letter = String.fromCharCode('a'.charCodeAt(0) + (index % 26));
  return index < 26 ? letter : lettered(Math.floor(index / 26) - 1) + letter;
}

/**
 * The move between two boards that are one step apart.
 * @param {string} before
 * @param {string} after
 * @returns {Move}
 */
function moveBetween(before, after) {
  const [old, now] = [cellsOf(before), cellsOf(after)];
  return {
    from: old.findIndex((symbol, cell) => symbol !== EMPTY && now[cell] === EMPTY),
    to: old.findIndex((symbol, cell) => symbol === EMPTY && now[cell] !== EMPTY),
  };
}

/**
 * A board's place in the sorted list of all arrangements of its symbols: 011, 101, 110.
 * Of the arrangements of what is left, a symbol begins a share equal to its share of the cells.
 * @param {string} board
 * @param {number} arrangements
 */
function rankOf(board, arrangements) {
  const symbols = cellsOf(board).filter((symbol) => symbol !== WALL);
  let rank = 0;
  let alike = arrangements;
  symbols.forEach((first, place) => {
    const rest = symbols.slice(place);
    rank += (alike * rest.filter((symbol) => symbol < first).length) / rest.length;
    alike = (alike * rest.filter((symbol) => symbol === first).length) / rest.length;
  });
  return rank;
}

/**
 * @param {Table} table
 * @param {string} board
 * @returns {number} NaN, which equals nothing, where the table has no steps
 */
function stepsIn({steps, known = {}}, board) {
  if (!steps) {
    return board in known ? known[board] : NaN;
  }
  const letter = steps[rankOf(board, steps.length)];
  return letter === '-' ? NaN : letter.charCodeAt(0) - 'A'.charCodeAt(0);
}

/** The cells of one puzzle, and the moves between them. */
class BoardRules {
  /**
   * @param {Pack} pack
   * @param {Puzzle} puzzle
   */
  constructor(pack, puzzle) {
    this.moves = pack.moves;
    this.isGraph = pack.moves === 'graph';
    this.goal = cellsOf(puzzle.target);
    this.width = puzzle.target.indexOf('/');
    this.height = this.goal.length / this.width;
    this.kinds = [...new Set(this.goal.filter(isPiece))].sort();
    this.isNumbered = pack.decimal || this.kinds[8] === '9';
    this.table = pack.tables && puzzle.table !== undefined ? pack.tables[puzzle.table] : undefined;

    /** @type {number[][]} for each cell, those one move away */
    this.links = this.goal.map(() => []);
    for (const [a, b] of pack.links || this.leaps()) {
      if (this.goal[a] !== WALL && this.goal[b] !== WALL) {
        this.links[a].push(b);
        this.links[b].push(a);
      }
    }
  }

  /** Every pair of cells that a leap joins, once. */
  *leaps() {
    const reach = [-2, -1, 0, 1, 2];
    const leaps = reach
      .flatMap((x) => reach.map((y) => ({x, y})))
      .filter(({x, y}) => SQUARED_LEAPS[this.moves].includes(x * x + y * y));
    for (const from of this.goal.keys()) {
      for (const leap of leaps) {
        const to = this.beyond(from, leap);
        if (to !== null && to > from) {
          yield [from, to];
        }
      }
    }
  }

  /**
   * The cell so many columns and rows from another, or null past the edge.
   * @param {number} cell
   * @param {Point} leap
   */
  beyond(cell, leap) {
    const x = (cell % this.width) + leap.x;
    const y = Math.floor(cell / this.width) + leap.y;
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? y * this.width + x : null;
  }

  /**
   * "b3" is in the second column and the third row. A graph's cells have letters alone.
   * @param {number} cell
   */
  nameOf(cell) {
    return lettered(cell % this.width) + (this.isGraph ? '' : Math.floor(cell / this.width) + 1);
  }

  /**
   * What is written on a piece: nothing where all are alike, and 10 for an A that follows 1 to 9.
   * @param {string} kind
   */
  labelOf(kind) {
    if (this.kinds.length === 1) {
      return '';
    }
    return this.isNumbered ? String(parseInt(kind, 36)) : kind;
  }

  /**
   * @param {string[]} cells
   * @param {number} from
   */
  destinations(cells, from) {
    return this.links[from].filter((to) => cells[to] === EMPTY);
  }

  /**
   * Why a piece may not make a move, or null if it may.
   * @param {string[]} cells
   * @param {Move} move
   */
  refusal(cells, {from, to}) {
    const name = this.nameOf(to);
    if (cells[to] === WALL) {
      return `Cell ${name} is a wall.`;
    }
    if (cells[to] !== EMPTY) {
      return `Cell ${name} is occupied.`;
    }
    if (!this.links[from].includes(to)) {
      return `Cell ${name} is too far for one move: ${TOO_FAR[this.moves]}.`;
    }
    return null;
  }

  /**
   * @param {string} board
   * @param {Move} move
   */
  after(board, {from, to}) {
    const spelling = [...board];
    const [a, b] = [from, to].map((cell) => cell + Math.floor(cell / this.width));
    [spelling[a], spelling[b]] = [EMPTY, spelling[a]];
    return spelling.join('');
  }

  /**
   * @param {string} board any but the target
   * @returns {Hint | null} null off the known boards
   */
  hint(board) {
    const cells = cellsOf(board);
    const moves = cells.flatMap((symbol, from) =>
      isPiece(symbol) ? this.destinations(cells, from).map((to) => ({from, to})) : []);
    const {steps, uses} = this.table
      ? this.waysIn(this.table, board)
      : cheapestFlow(this.links, cells, this.goal);
    const best = moves.find(uses);
    return best ? {next: this.after(board, best), steps} : null;
  }

  /**
   * @param {Table} table
   * @param {string} board
   * @returns {Ways}
   */
  waysIn(table, board) {
    const steps = stepsIn(table, board);
    return {steps, uses: (move) => stepsIn(table, this.after(board, move)) === steps - 1};
  }
}

/**
 * The cheapest assignment of misplaced pieces to unfilled cells, as a flow along the links.
 *
 * Alike pieces are never in each other's way: one that blocks a route takes it over. So the flow's
 * cost is the fewest moves, and any legal move along it begins a shortest solution. Pieces are
 * routed one by one, and a route may cancel a step of an earlier one, which saves a move.
 * @param {number[][]} links
 * @param {string[]} cells
 * @param {string[]} goal
 * @returns {Ways}
 */
function cheapestFlow(links, cells, goal) {
  const flow = links.map(() => new Int16Array(links.length));
  const wrong = [...cells.keys()].filter((cell) => cells[cell] !== goal[cell]);
  const unfilled = new Set(wrong.filter((cell) => cells[cell] === EMPTY));
  let steps = 0;
  for (const start of wrong.filter((cell) => cells[cell] !== EMPTY)) {
    const {cost, previous} = cheapestRoutes(links, flow, start);
    const end = [...unfilled].reduce((a, b) => (cost[b] < cost[a] ? b : a));
    unfilled.delete(end);
    steps += cost[end];
    for (let cell = end; cell !== start; cell = previous[cell]) {
      flow[previous[cell]][cell]++;
      flow[cell][previous[cell]]--;
    }
  }
  return {steps, uses: ({from, to}) => flow[from][to] > 0};
}

/**
 * From one cell to every other, by Bellman-Ford, since a step against the flow costs -1.
 * @param {number[][]} links
 * @param {Int16Array[]} flow the net number of pieces that go from one cell to another
 * @param {number} start
 */
function cheapestRoutes(links, flow, start) {
  const cost = new Float64Array(links.length).fill(Infinity);
  const previous = new Int32Array(links.length);
  cost[start] = 0;
  const queue = new Set([start]);
  for (const from of queue) {
    queue.delete(from);
    for (const to of links[from]) {
      const offer = cost[from] + (flow[from][to] < 0 ? -1 : 1);
      if (offer < cost[to]) {
        cost[to] = offer;
        previous[to] = from;
        queue.add(to);
      }
    }
  }
  return {cost, previous};
}
