/** Of pieces that are not wanted anywhere. Red is kept for the one that must get out. */
const CROWD_HUES = [205, 42, 158, 262, 186, 92];

/** Draws cars and blocks in a frame, with a gap for the exit. */
class BlockArtist extends BoardArtist {
  /** @param {BlockRules} rules */
  constructor(rules) {
    super(rules);
    this.rules = rules;
    this.exit = exitOf(rules);
    this.border = 16;
  }

  /** @param {string[]} cells */
  piecesOn(cells) {
    return super.piecesOn(cells).filter((cell) => this.rules.firstOf(cells, cell) === cell);
  }

  /**
   * Beside one wanted piece, cars differ by their letters, and blocks by their shapes.
   * @param {string} kind
   */
  colourOf(kind) {
    const {kinds, shapes, goal, hasCars} = this.rules;
    const wanted = kinds.filter((other) => goal.includes(other));
    if (wanted.length > 1) {
      return goal.includes(kind)
        ? `--hue: ${HUES[wanted.indexOf(kind) % HUES.length]}`
        : super.colourOf(kind);
    }
    const crowd = kinds.filter((other) => other !== wanted[0]);
    const index = hasCars
      ? crowd.indexOf(kind)
      : [...new Set(crowd.map((other) => shapes[other]))].indexOf(shapes[kind]);
    return kind === wanted[0]
      ? '--hue: 2; --chroma: 1.15; --light: -7%'
      : `--hue: ${CROWD_HUES[index % CROWD_HUES.length]}; --chroma: 0.62`;
  }

  /**
   * A piece less its rounded rim, which a wide stroke adds: a square for each cell, stretched to
   * the piece's next cells.
   * @param {string} kind
   * @param {string} name its class
   */
  outline(kind, name) {
    const {parts} = this.rules.shapes[kind];
    /** @type {(x: number, y: number) => boolean} */
    const has = (x, y) => parts.some((part) => part.x === x && part.y === y);
    const boxes = parts.flatMap(({x, y}) => [[0, 0], [1, 0], [0, 1], [1, 1]]
      .filter(([right, down]) => has(x + right, y) && has(x, y + down) && has(x + right, y + down))
      .map(([right, down]) =>
        `M${x * CELL - 25} ${y * CELL - 25}h${right * CELL + 50}v${down * CELL + 50}` +
        `h${-right * CELL - 50}z`));
    return svg('path', {class: name, d: boxes.join('')});
  }

  /**
   * Where its letter goes: its middle, or if that is not on it, the nearest cell's.
   * @param {string} kind
   */
  middleOf(kind) {
    const {parts} = this.rules.shapes[kind];
    const x = parts.reduce((sum, part) => sum + part.x, 0) / parts.length;
    const y = parts.reduce((sum, part) => sum + part.y, 0) / parts.length;
    const gapOf = (/** @type {Point} */ part) => Math.hypot(part.x - x, part.y - y);
    const least = Math.min(...parts.map(gapOf));
    const nearest = parts.filter((part) => gapOf(part) === least);
    const last = parts[parts.length - 1];
    const isBox = parts.every((part) => part.x >= 0 && part.x <= last.x) &&
      parts.length === (last.x + 1) * (last.y + 1);
    const middle = isBox ? {x, y} : nearest[0];
    return {x: middle.x * CELL, y: middle.y * CELL};
  }

  /**
   * A car's windows and lamps, or a lorry's, which has a load in the place of its rear window.
   * @param {string} kind
   */
  trim(kind) {
    const {parts} = this.rules.shapes[kind];
    const front = (parts.length - 1) * CELL;
    const isLorry = parts.length > 2;
    const screen = `M${front - (isLorry ? 8 : 18)}-25l19-5q10 30 0 60l-19-5q5-25 0-50z`;
    const rear = 'M12-24l-16-4q-7 28 0 56l16-4q-3-24 0-48z';
    const load = svg('rect', {class: 'load', x: -31, y: -31, width: front + 10, height: 62, rx: 8});
    return svg('g', {class: 'trim', transform: parts[1].y === 0 ? '' : 'rotate(90)'},
      svg('path', {class: 'glass', d: isLorry ? screen : screen + rear}),
      svg('path', {class: 'lamps', d: `M${front + 33}-27v8m0 38v8`}),
      ...(isLorry ? [load] : []));
  }

  /** @param {string} kind */
  piece(kind) {
    const body = svg('g', {class: 'body'},
      this.outline(kind, 'side'), this.outline(kind, 'rim'), this.outline(kind, 'top'),
      ...(this.rules.hasCars ? [this.trim(kind)] : []), svg('text', this.middleOf(kind), kind));
    const {exit} = this;
    const isLeaving = exit && exit.kind === kind;
    const out = isLeaving ? `; --out: ${36 * exit.way.x}px ${36 * exit.way.y}px` : '';
    const style = this.colourOf(kind) + out;
    return svg('g', {class: isLeaving ? 'block leaving' : 'block', style}, body);
  }

  /** @param {string} kind */
  home(kind) {
    return svg('g', {class: 'berth', style: this.colourOf(kind)},
      this.outline(kind, 'patch'), ...(this.exit ? [] : [svg('text', this.middleOf(kind), kind)]));
  }

  ground() {
    const [width, height] = [this.width + 18, this.height + 18];
    const [x0, y0] = [-width / 2, -height / 2];
    const frame = svg('rect', {class: 'frame', x: x0, y: y0, width, height, rx: 20});
    const {exit} = this;
    return [frame, ...(exit ? exit.cells : []).map((cell) => {
      const {x, y} = this.places[cell];
      const degrees = 90 * DIRECTIONS.findIndex((way) => exit && way === exit.way);
      return svg('g', {class: 'exit', transform: `translate(${x} ${y}) rotate(${degrees})`},
        svg('rect', {x: 48, y: -51, width: 20, height: 102}),
        svg('path', {d: 'M55-20l14 20-14 20'}));
    })];
  }

  /**
   * @param {string} kind
   * @param {Move[]} legs
   */
  suggestion(kind, legs) {
    const middle = this.middleOf(kind);
    /** @param {number} cell */
    const at = (cell) => ({x: this.places[cell].x + middle.x, y: this.places[cell].y + middle.y});
    return [
      this.put(this.outline(kind, 'ghost'), this.places[legs[legs.length - 1].to]),
      ...legs.map(({from, to}) => this.arrow(at(from), at(to))),
    ];
  }
}

/** @param {TileRules | BlockRules} rules */
function artistFor(rules) {
  if (rules instanceof BlockRules) {
    return new BlockArtist(rules);
  }
  return rules.pack.links ? new GraphArtist(rules) : new BoardArtist(rules);
}
