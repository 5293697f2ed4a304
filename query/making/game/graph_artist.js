/** Draws a graph around a circle, or a torus as a grid whose lines run off its sides. */
class GraphArtist extends BoardArtist {
  /** @param {TileRules} rules */
  constructor(rules) {
    super(rules);
    this.links = rules.links;
    this.torus = rules.pack.torus;
    this.spacing = (rules.pack.names ? 1.8 : 1.5) * CELL;
    const count = rules.goal.length;
    if (this.torus) {
      const [rows, columns] = this.torus;
      this.places = latticeOf(rows, columns, this.spacing);
      [this.width, this.height] = [columns * this.spacing, rows * this.spacing];
      this.border = 12;
      return;
    }
    const radius = this.spacing / 2 / Math.sin(Math.PI / Math.max(count, 3));
    this.places = rules.goal.map((_, cell) => {
      const angle = (2 * Math.PI * cell) / count;
      return {x: radius * Math.sin(angle), y: -radius * Math.cos(angle)};
    });
    this.width = this.height = 2 * radius + CELL;
    this.border = rules.pack.names ? 20 : 0;
  }

  /**
   * Where a link is drawn to. One that goes round a torus ends just past the edge.
   * @param {Move} link
   */
  endOf({from, to}) {
    const [a, b] = [this.places[from], this.places[to]];
    if (!this.torus || Math.hypot(b.x - a.x, b.y - a.y) <= this.spacing) {
      return b;
    }
    return {x: a.x - 0.9 * CELL * Math.sign(b.x - a.x), y: a.y - 0.9 * CELL * Math.sign(b.y - a.y)};
  }

  /** Chords bow inward, to keep clear of the cells that they pass. */
  ground() {
    const count = this.places.length;
    let [lines, stubs] = ['', ''];
    this.links.forEach((ends, from) => ends.forEach((to) => {
      const [a, b] = [this.places[from], this.endOf({from, to})];
      const bow = this.torus || to - from === 1 || to - from === count - 1 ? 0.5 : 0.3;
      if (b !== this.places[to]) {
        stubs += `M${b.x} ${b.y}L${a.x} ${a.y}`;
      } else if (from < to) {
        lines += `M${a.x} ${a.y}Q${(a.x + b.x) * bow} ${(a.y + b.y) * bow} ${b.x} ${b.y}`;
      }
    }));
    return [svg('path', {class: 'links', d: lines}), svg('path', {class: 'links stubs', d: stubs})];
  }

  /** Paper has the letters too, since moves are written with them. */
  names() {
    const {names} = this.grid.pack;
    const gap = CELL / 2 + this.type * 0.7;
    return this.places.map(({x, y}, cell) => {
      if (names) {
        const name = this.isOnPaper ? `${lettered(cell)}: ${names[cell]}` : names[cell];
        const size = Math.max(14, Math.min(this.type + 6, 36, (1.7 * this.spacing) / name.length));
        return svg('text', {x, y: y + (y < -1 ? -gap : gap), 'font-size': size}, name);
      }
      const outward = 1 + gap / Math.hypot(x, y);
      const place = this.torus ? {x: x - 61, y: y - 59} : {x: x * outward, y: y * outward};
      return svg('text', place, lettered(cell));
    });
  }

  /**
   * @param {string} _kind
   * @param {Move[]} legs
   */
  suggestion(_kind, [move]) {
    const end = this.endOf(move);
    const arrow = this.arrow(this.places[move.from], end);
    const dot = this.put(this.shape('open', 26, true), this.places[move.to]);
    return end === this.places[move.to] ? [arrow] : [arrow, dot];
  }
}
