// Boards as pictures, for the screen and for paper.

/** The side of a cell, in a picture's units. */
const CELL = 100;

/** Amber, blue, rose, green, violet and lime. */
const HUES = [38, 205, 352, 158, 266, 78];

/** Draws the boards of one puzzle: on a grid, or around a circle for a graph. */
class BoardArtist {
  /** @param {BoardRules} rules */
  constructor(rules) {
    this.rules = rules;
    const count = rules.goal.length;
    const spacing = 1.5 * CELL;
    this.radius = spacing / 2 / Math.sin(Math.PI / Math.max(count, 3));
    /** The middle of each cell; that of the board is 0, 0. */
    this.places = rules.goal.map((_, cell) => (rules.isGraph ? this.onCircle(cell, this.radius) : {
      x: ((cell % rules.width) - (rules.width - 1) / 2) * CELL,
      y: (Math.floor(cell / rules.width) - (rules.height - 1) / 2) * CELL,
    }));
    this.width = rules.isGraph ? 2 * this.radius + CELL : rules.width * CELL;
    this.height = rules.isGraph ? this.width : rules.height * CELL;
    /** The size of the cells' names, which keeps in step with the whole picture's. */
    this.type = Math.min(10 + Math.max(this.width, this.height) / 55, 40);
  }

  /**
   * @param {number} cell
   * @param {number} radius
   */
  onCircle(cell, radius) {
    const angle = (2 * Math.PI * cell) / this.rules.goal.length;
    return {x: radius * Math.sin(angle), y: -radius * Math.cos(angle)};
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
  hueOf(kind) {
    const {kinds, goal, width, height} = this.rules;
    const byRow = kinds.length > HUES.length && height > 1;
    const index = byRow ? Math.floor(goal.indexOf(kind) / width) : kinds.indexOf(kind);
    return HUES[index % HUES.length];
  }

  /**
   * A piece, or the outline that shows where one belongs.
   * @param {'piece' | 'home'} role
   * @param {string} kind
   * @param {number} cell
   */
  token(role, kind, cell) {
    const label = this.rules.labelOf(kind);
    const round = this.rules.moves !== 'slide';
    const body = svg('g', {class: 'body'}, this.shape('face', role === 'piece' ? 82 : 66, round));
    if (role === 'piece') {
      const tick = label ? 'm-7 29 4 4 9-9' : 'm-15 1 10 10 20-22';
      body.prepend(this.shape('edge', 82, round));
      body.append(svg('path', {class: label ? 'tick small' : 'tick', d: tick}));
    }
    if (label) {
      body.append(svg('text', {}, label));
    }
    const style = `--hue: ${this.hueOf(kind)}`;
    const token = svg('g', {class: label ? role : `${role} alike`, style}, body);
    return this.put(token, this.places[cell]);
  }

  /** A graph's links. Chords bow inward, to keep clear of the cells that they pass. */
  lines() {
    const count = this.places.length;
    const lines = this.rules.links.flatMap((ends, from) =>
      ends.filter((to) => to > from).map((to) => {
        const [a, b] = [this.places[from], this.places[to]];
        const bow = to - from === 1 || to - from === count - 1 ? 0.5 : 0.3;
        return `M${a.x} ${a.y}Q${(a.x + b.x) * bow} ${(a.y + b.y) * bow} ${b.x} ${b.y}`;
      }));
    return svg('path', {class: 'links', d: lines.join('')});
  }

  /** Letters above the columns and numbers beside the rows, or a letter by each vertex. */
  names() {
    const {rules, places, type} = this;
    const group = svg('g', {class: 'names', 'font-size': type});
    const gap = type * 0.7;
    places.forEach(({x, y}, cell) => {
      if (rules.isGraph) {
        group.append(svg('text', this.onCircle(cell, this.width / 2 + gap), lettered(cell)));
        return;
      }
      if (cell < rules.width) {
        group.append(svg('text', {x, y: -this.height / 2 - gap}, lettered(cell)));
      }
      if (cell % rules.width === 0) {
        group.append(svg('text', {x: -this.width / 2 - gap, y}, String(cell / rules.width + 1)));
      }
    });
    return group;
  }

  /**
   * The board with no pieces.
   * @param {{named: boolean}} options
   */
  floor({named}) {
    const margin = named ? 1.5 * this.type : 8;
    const [width, height] = [this.width + 2 * margin, this.height + 2 * margin];
    const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
    const picture = svg('svg', {class: 'picture', viewBox, 'aria-hidden': 'true'});
    const {isGraph, goal} = this.rules;
    if (isGraph) {
      picture.append(this.lines());
    }
    goal.forEach((symbol, cell) => {
      const tile = symbol === WALL
        ? svg('g', {class: 'wall'}, this.shape('stone', 94, false), svg('path', {
          d: 'M-47-16h94M-47 16h94M0-47v31M-23-16v32M23-16v32M0 16v31',
        }))
        : this.shape('floor', 94, isGraph);
      picture.append(this.put(tile, this.places[cell]));
    });
    if (named) {
      picture.append(this.names());
    }
    return picture;
  }

  /**
   * @param {string} board
   * @param {{named: boolean}} options
   */
  picture(board, options) {
    const picture = this.floor(options);
    cellsOf(board).forEach((symbol, cell) => {
      if (isPiece(symbol)) {
        picture.append(this.token('piece', symbol, cell));
      }
    });
    return picture;
  }

  /**
   * It starts clear of the piece's label, and ends in the middle of the empty cell.
   * @param {Move} move
   */
  arrow({from, to}) {
    const [a, b] = [this.places[from], this.places[to]];
    const tip = Math.hypot(b.x - a.x, b.y - a.y) + 14;
    const d = `M30-7H${tip - 32}v-15L${tip} 0l-32 22v-15H30a7 7 0 0 1 0-14z`;
    const degrees = (Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI;
    const transform = `translate(${a.x} ${a.y}) rotate(${degrees})`;
    return svg('path', {class: 'arrow', d, transform});
  }
}
