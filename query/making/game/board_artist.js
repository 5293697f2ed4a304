// Boards as pictures, for the screen and for paper.

/** The side of a cell, in a picture's units. */
const CELL = 100;

/** Amber, blue, rose, green, violet and lime. */
const HUES = [38, 205, 352, 158, 266, 78];

/** Draws a grid with pieces of one cell. Graphs and blocks have artists that extend it. */
class BoardArtist {
  /** @param {Grid} grid */
  constructor(grid) {
    this.grid = grid;
    /** The middle of each cell; that of the board is 0, 0. */
    this.places = latticeOf(grid.height, grid.width, CELL);
    this.width = grid.width * CELL;
    this.height = grid.height * CELL;
    /** Between the cells and the edge of the picture, but for their names. */
    this.border = 0;
    this.isOnPaper = false;
  }

  /** The size of the cells' names, which keeps in step with the whole picture's. */
  get type() {
    // On paper they must stay readable at a few millimetres to the cell.
    return this.isOnPaper ? 42 : Math.min(10 + Math.max(this.width, this.height) / 55, 40);
  }

  /**
   * Puts a drawing on a cell.
   * @template {SVGElement} Drawing
   * @param {Drawing} drawing
   * @param {Point} place
   */
  put(drawing, {x, y}) {
    drawing.style.transform = `translate(${x}px, ${y}px)`;
    return drawing;
  }

  /**
   * @param {string} name its class
   * @param {number} side
   * @param {boolean} round
   */
  shape(name, side, round) {
    const [corner, rx] = [-side / 2, round ? side / 2 : side / 6];
    return svg('rect', {class: name, x: corner, y: corner, width: side, height: side, rx});
  }

  /**
   * Many colours help nobody, so many kinds are coloured by the row that they belong in.
   * @param {string} kind
   */
  colourOf(kind) {
    const {kinds, goal, width, height} = this.grid;
    if (!goal.includes(kind)) {
      return '--hue: 220; --chroma: 0.15';
    }
    const byRow = kinds.length > HUES.length && height > 1;
    const index = byRow ? Math.floor(goal.indexOf(kind) / width) : kinds.indexOf(kind);
    return `--hue: ${HUES[index % HUES.length]}`;
  }

  /**
   * Its origin is the middle of its first cell.
   * @param {string} kind
   * @returns {SVGElement}
   */
  piece(kind) {
    const label = labelOf(this.grid, kind);
    const round = this.grid.pack.moves !== 'slide';
    const tick = label ? 'm-7 29 4 4 9-9' : 'm-15 1 10 10 20-22';
    const body = svg('g', {class: 'body'},
      this.shape('edge', 82, round), this.shape('face', 82, round),
      svg('path', {class: label ? 'tick small' : 'tick', d: tick}), svg('text', {}, label));
    return svg('g', {class: label ? 'piece' : 'piece alike', style: this.colourOf(kind)}, body);
  }

  /**
   * Shows where a piece belongs. A label in a box would look like a second piece, so one with a
   * label gets only corners.
   * @param {string} kind
   * @returns {SVGElement}
   */
  home(kind) {
    const label = labelOf(this.grid, kind);
    const corners = 'M-45-27v-18h18M27-45h18v18M45 27v18h-18M-27 45h-18v-18';
    const parts = label
      ? [svg('path', {class: 'corners', d: corners}), svg('text', {x: -27, y: -28}, label)]
      : [this.shape('face', 66, this.grid.pack.moves !== 'slide')];
    return svg('g', {class: 'home', style: this.colourOf(kind)}, ...parts);
  }

  /**
   * The first cell of each piece.
   * @param {string[]} cells
   */
  piecesOn(cells) {
    return [...cells.keys()].filter((cell) => isPiece(cells[cell]));
  }

  /** What the goal asks for, to go under the pieces. */
  homes() {
    const {goal, start, kinds, hasWildcards} = this.grid;
    // Numbered tiles would cover all but one, and show by their ticks when they are home.
    const isFull = start.filter((symbol) => symbol === EMPTY).length === 1;
    if (isFull && kinds.length > 1 && !hasWildcards && this.grid instanceof TileRules) {
      return [];
    }
    return this.piecesOn(goal).map((cell) => this.put(this.home(goal[cell]), this.places[cell]));
  }

  /** Where a goal with wildcards wants an empty cell: a cross, to go over any piece. */
  clearings() {
    const {goal, hasWildcards} = this.grid;
    return [...goal.keys()].filter((cell) => hasWildcards && goal[cell] === EMPTY).map((cell) =>
      this.put(svg('g', {class: 'clear'}, svg('circle', {cx: 28, cy: -28, r: 17}),
        svg('path', {d: 'M21-35l14 14M35-35l-14 14'})), this.places[cell]));
  }

  /**
   * Letters above the columns, and numbers beside the rows.
   * @returns {SVGElement[]}
   */
  names() {
    const {width} = this.grid;
    const gap = this.border + this.type * 0.7;
    return this.places.flatMap(({x, y}, cell) => [
      ...(cell < width ? [svg('text', {x, y: -this.height / 2 - gap}, lettered(cell))] : []),
      ...(cell % width ? [] : [svg('text', {x: -this.width / 2 - gap, y}, `${cell / width + 1}`)]),
    ]);
  }

  /** @returns {SVGElement[]} what lies under the cells */
  ground() {
    return [];
  }

  /**
   * The board with no pieces.
   * @param {{named: boolean}} options
   */
  floor({named}) {
    const margin = this.border + (named ? 1.5 * this.type : 8);
    const [width, height] = [this.width + 2 * margin, this.height + 2 * margin];
    const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
    const picture = svg('svg', {class: 'picture', viewBox, 'aria-hidden': 'true'});
    picture.append(...this.ground());
    this.grid.start.forEach((symbol, cell) => {
      const tile = symbol === WALL
        ? svg('g', {class: 'wall'}, this.shape('stone', 94, false), svg('path', {
          d: 'M-47-16h94M-47 16h94M0-47v31M-23-16v32M23-16v32M0 16v31',
        }))
        : this.shape('floor', 94, Boolean(this.grid.pack.links));
      picture.append(this.put(tile, this.places[cell]));
    });
    if (named) {
      picture.append(svg('g', {class: 'names', 'font-size': this.type}, ...this.names()));
    }
    return picture;
  }

  /**
   * @param {string} board which may be a target
   * @param {{named: boolean}} options
   */
  picture(board, options) {
    const picture = this.floor(options);
    const cells = cellsOf(board);
    cells.forEach((symbol, cell) => {
      if (symbol === ANY && this.grid.start[cell] !== WALL) {
        picture.append(this.put(svg('text', {class: 'any'}, ANY), this.places[cell]));
      }
    });
    picture.append(...this.piecesOn(cells).map((cell) =>
      this.put(this.piece(cells[cell]), this.places[cell])), ...this.clearings());
    return picture;
  }

  /**
   * It starts clear of the piece's label, and ends in the middle of the empty cell.
   * @param {Point} a
   * @param {Point} b
   */
  arrow(a, b) {
    const tip = Math.hypot(b.x - a.x, b.y - a.y) + 14;
    const d = `M30-7H${tip - 32}v-15L${tip} 0l-32 22v-15H30a7 7 0 0 1 0-14z`;
    const degrees = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
    const transform = `translate(${a.x} ${a.y}) rotate(${degrees})`;
    return svg('path', {class: 'arrow', d, transform});
  }

  /**
   * Points out a move.
   * @param {string} _kind
   * @param {Move[]} legs its straight parts
   * @returns {SVGElement[]}
   */
  suggestion(_kind, [{from, to}]) {
    return [this.arrow(this.places[from], this.places[to])];
  }
}

/**
 * Points in rows, around 0, 0.
 * @param {number} rows
 * @param {number} columns
 * @param {number} spacing
 */
function latticeOf(rows, columns, spacing) {
  return Array.from({length: rows * columns}, (_, cell) => ({
    x: ((cell % columns) - (columns - 1) / 2) * spacing,
    y: (Math.floor(cell / columns) - (rows - 1) / 2) * spacing,
  }));
}
