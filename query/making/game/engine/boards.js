// What all boards share, and the rules of pieces of one cell. Cells count from 0 in reading order.

const EMPTY = '0';
const WALL = '#';
const ANY = '?';

/** @typedef {{from: number, to: number}} Move of a piece's first cell */

/**
 * A rule's leaps are those whose squared length is listed.
 * @type {Record<string, number[]>}
 */
const SQUARED_LEAPS = {slide: [1], king: [1, 2], knight: [5]};

/**
 * The symbol on each cell.
 * @param {string} board
 */
function cellsOf(board) {
  return [...board.replace(/\//g, '')];
}

/** @param {string} symbol */
function isPiece(symbol) {
  return symbol !== EMPTY && symbol !== WALL && symbol !== ANY;
}

/** The cells of one puzzle. */
class Grid {
  /**
   * @param {Pack} pack
   * @param {Puzzle} puzzle
   */
  constructor(pack, puzzle) {
    this.pack = pack;
    this.start = cellsOf(puzzle.source);
    this.goal = cellsOf(puzzle.target);
    this.width = puzzle.target.indexOf('/');
    this.height = this.goal.length / this.width;
    this.kinds = [...new Set(this.start.filter(isPiece))].sort();
    this.hasWildcards = this.goal.includes(ANY);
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
   * The columns and rows from one cell to another.
   * @param {Move} move
   */
  leapOf({from, to}) {
    const {width} = this;
    return {x: (to % width) - (from % width), y: Math.floor(to / width) - Math.floor(from / width)};
  }

  /** @param {string[]} cells */
  spell(cells) {
    const rows = Array.from({length: this.height}, (_, row) =>
      cells.slice(row * this.width, (row + 1) * this.width).join(''));
    return rows.join('/') + (this.height === 1 ? '/' : '');
  }

  /** @param {string[]} cells */
  matches(cells) {
    return this.goal.every((symbol, cell) => symbol === ANY || symbol === cells[cell]);
  }
}

/** Pieces of one cell, which slide, leap, or follow the links of a graph. */
class TileRules extends Grid {
  /**
   * @param {Pack} pack
   * @param {Puzzle} puzzle
   */
  constructor(pack, puzzle) {
    super(pack, puzzle);
    /** @type {number[][]} for each cell, those one move away */
    this.links = this.start.map(() => []);
    for (const [a, b] of pack.links || this.leaps()) {
      if (this.start[a] !== WALL && this.start[b] !== WALL) {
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
      .filter(({x, y}) => SQUARED_LEAPS[this.pack.moves].includes(x * x + y * y));
    for (const from of this.start.keys()) {
      for (const leap of leaps) {
        const to = this.beyond(from, leap);
        if (to !== null && to > from) {
          yield [from, to];
        }
      }
    }
  }

  /**
   * The first cell of the piece on a cell.
   * @param {string[]} _cells
   * @param {number} cell
   */
  firstOf(_cells, cell) {
    return cell;
  }

  /**
   * Where one move can take a piece.
   * @param {string[]} cells
   * @param {number} from
   */
  destinations(cells, from) {
    return this.links[from].filter((to) => cells[to] === EMPTY);
  }

  /**
   * @param {string[]} cells
   * @param {Move} move
   */
  after(cells, {from, to}) {
    const moved = [...cells];
    [moved[from], moved[to]] = [EMPTY, cells[from]];
    return moved;
  }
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
