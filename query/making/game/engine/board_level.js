// One puzzle of boards: its moves, and where its hints come from.

/** So that a hint comes within a second. Blocks and cars have no limit until a search fails. */
const EXACT_MILLISECONDS = 850;

/** For a better way than the one that is known, once there is no exact one. */
const ROUGH_MILLISECONDS = 600;

/** Keeps the tables of the last target, which the next level is likely to have too. */
class LastSpace {
  constructor() {
    this.key = '';
    /** @type {TileSpace | null} */
    this.space = null;
  }

  /** @param {TileRules} rules */
  for(rules) {
    const {start, goal, width} = rules;
    const key = String([width, goal, start.map((symbol) => symbol === WALL), [...start].sort()]);
    this.space = (key === this.key && this.space) || new TileSpace(rules);
    this.key = key;
    return this.space;
  }
}

class BoardLevel {
  /**
   * @param {Pack} pack
   * @param {Puzzle} puzzle
   * @param {LastSpace} spaces
   */
  constructor(pack, puzzle, spaces) {
    this.source = puzzle.source;
    this.target = puzzle.target;
    this.steps = puzzle.steps;
    this.path = puzzle.path;

    this.pack = pack;
    this.puzzle = puzzle;
    this.spaces = spaces;
    this.table = pack.tables && puzzle.table !== undefined ? pack.tables[puzzle.table] : null;
    /** @type {TileRules | BlockRules | null} */
    this.madeRules = null;
    /** @type {Map<string, Hint>} the best way that is known from each board */
    this.ways = new Map();
    /** Whether the last search found no exact hint. */
    this.hasFailed = false;
  }

  /** @returns {TileRules | BlockRules} */
  get rules() {
    const Rules = /^(blocks|cars)/.test(this.pack.moves) ? BlockRules : TileRules;
    return this.madeRules = this.madeRules || new Rules(this.pack, this.puzzle);
  }

  /** @param {string} board */
  isSolved(board) {
    return this.rules.matches(cellsOf(board));
  }

  /**
   * Every legal move.
   * @param {string} board
   * @returns {Move[]}
   */
  moves(board) {
    const {rules} = this;
    const cells = cellsOf(board);
    return [...cells.keys()]
      .filter((cell) => isPiece(cells[cell]) && rules.firstOf(cells, cell) === cell)
      .flatMap((from) => rules.destinations(cells, from).map((to) => ({from, to})));
  }

  /**
   * @param {string} board
   * @param {Move} move a legal one
   */
  after(board, move) {
    return this.rules.spell(this.rules.after(cellsOf(board), move));
  }

  /**
   * Every board that is one move away.
   * @param {string} board
   */
  next(board) {
    return this.moves(board).map((move) => this.after(board, move));
  }

  /**
   * The legal move from one board to another, if there is one.
   * @param {string} board
   * @param {string} next
   * @returns {Move | null}
   */
  moveBetween(board, next) {
    const {rules} = this;
    const [old, now] = [cellsOf(board), cellsOf(next)];
    const left = old.findIndex((symbol, cell) => isPiece(symbol) && now[cell] !== symbol);
    const entered = now.findIndex((symbol, cell) => isPiece(symbol) && old[cell] !== symbol);
    if (left < 0 || entered < 0) {
      return null;
    }
    const move = {from: rules.firstOf(old, left), to: rules.firstOf(now, entered)};
    const isLegal = rules.destinations(old, move.from).includes(move.to);
    return isLegal && this.after(board, move) === next ? move : null;
  }

  /**
   * @param {string} board
   * @param {string} next
   */
  allows(board, next) {
    return this.moveBetween(board, next) !== null;
  }

  /**
   * The trail after a legal move. A block or car that goes on moving may still be in its last step.
   * @param {string[]} trail
   * @param {string} next
   */
  play(trail, next) {
    const {rules} = this;
    const earlier = trail.slice(0, -1);
    if (rules instanceof BlockRules && rules.metric !== 'cell' && earlier.length > 0) {
      const before = earlier[earlier.length - 1];
      if (before === next || this.allows(before, next)) {
        return before === next ? earlier : [...earlier, next];
      }
    }
    return [...trail, next];
  }

  /** Whether a flow gives every hint. */
  get isPlain() {
    const {rules} = this;
    return rules instanceof TileRules && rules.kinds.length === 1 && !rules.hasWildcards;
  }

  /**
   * Builds what a hint may need, so that the first one is as quick as the others.
   * @param {AbortSignal} [signal]
   */
  async prepare(signal) {
    const {rules, table} = this;
    if (rules instanceof TileRules && !this.isPlain && !(table && table.steps)) {
      await inSlices(this.spaces.for(rules).prepare(), Infinity, signal);
    }
  }

  /**
   * @param {string} board
   * @param {HintOptions} options
   * @returns {Promise<Hint | null>} null if it is solved, or no way to the target was found
   */
  async hint(board, {trail = [], milliseconds, signal} = {}) {
    stopIfAborted(signal);
    const {rules} = this;
    const known = this.wayFrom(board);
    if (this.isSolved(board) || (known && known.exact)) {
      return known;
    }
    if (rules instanceof TileRules && this.isPlain) {
      return inSlices(this.byFlow(rules, board), Infinity, signal);
    }
    const cells = cellsOf(board);
    const space = rules instanceof TileRules ? this.spaces.for(rules) : new BlockSpace(rules);
    const isPatient = rules instanceof BlockRules && !this.hasFailed;
    const usual = isPatient ? Infinity : EXACT_MILLISECONDS;
    const time = milliseconds === undefined ? usual : milliseconds;
    const shortest = await inSlices(space.shortest(cells), time, signal);
    this.hasFailed = !shortest;
    if (shortest) {
      this.learnSolution(board, shortest, true);
      return this.wayFrom(board);
    }
    this.learnTrail(trail);
    const patience = this.ways.has(board) ? ROUGH_MILLISECONDS : Infinity;
    const moves = await inSlices(space.anySolution(cells), patience, signal);
    this.learnSolution(board, moves || [], false);
    return this.wayFrom(board);
  }

  /**
   * With no search. On the pack's own solution, which its key prints, it keeps to that.
   * @param {string} board
   * @returns {Hint | null}
   */
  wayFrom(board) {
    const {path, table} = this;
    if (this.isSolved(board)) {
      return null;
    }
    const step = path.indexOf(board);
    if (step >= 0) {
      return {next: path[step + 1], steps: this.steps - step, exact: true};
    }
    const steps = table ? stepsIn(table, board) : NaN;
    const next = table && steps &&
      this.next(board).find((other) => stepsIn(table, other) === steps - 1);
    return next ? {next, steps, exact: true} : this.ways.get(board) || null;
  }

  /**
   * @param {TileRules} rules
   * @param {string} board
   * @returns {Work<Hint | null>}
   */
  *byFlow({links, goal}, board) {
    const cells = cellsOf(board);
    const wrong = [...cells.keys()].filter((cell) => cells[cell] !== goal[cell]);
    const {steps, uses} = yield* cheapestFlow(links, wrong.filter((cell) => isPiece(cells[cell])),
      wrong.filter((cell) => isPiece(goal[cell])));
    const move = this.moves(board).find(uses);
    return move ? {next: this.after(board, move), steps, exact: true} : null;
  }

  /**
   * Keeps a move as a board's way, unless a better one is known.
   * @param {string} board
   * @param {string} next
   * @param {boolean} exact
   */
  learn(board, next, exact) {
    const onward = this.isSolved(next) ? {steps: 0} : this.wayFrom(next);
    const old = this.wayFrom(board);
    if (onward && (!old || onward.steps + 1 < old.steps || (exact && !old.exact))) {
      this.ways.set(board, {next, steps: onward.steps + 1, exact});
    }
  }

  /**
   * @param {string} board
   * @param {Move[]} moves
   * @param {boolean} exact
   */
  learnSolution(board, moves, exact) {
    const boards = [board];
    moves.forEach((move, step) => boards.push(this.after(boards[step], move)));
    for (let step = moves.length; step > 0; step--) {
      this.learn(boards[step - 1], boards[step], exact);
    }
  }

  /**
   * Every move can be undone, so the way that the player came is a way back.
   * @param {string[]} trail
   */
  learnTrail(trail) {
    trail.slice(1).forEach((board, step) => {
      if (this.allows(board, trail[step])) {
        this.learn(board, trail[step], false);
      }
    });
  }
}
