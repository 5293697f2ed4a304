// What taps, drags and keys do to a piece, which differs between tiles and blocks.

/**
 * One drag. Offsets are from where it began, in a picture's units.
 * @typedef {object} Drag
 * @property {(offset: Point) => Point} follow where the piece is drawn
 * @property {(offset: Point, pointerType: string) => void} drop
 */

/** @type {Record<string, string>} */
const TOO_FAR = {
  slide: 'a piece slides one cell up, down, left or right',
  king: 'a piece steps to a cell that touches its own',
  knight: 'a knight leaps two cells one way and one cell across',
  graph: 'a piece moves along one line',
};

/** @param {Point} offset */
function directionOf({x, y}) {
  return Math.abs(x) > Math.abs(y) ? {x: Math.sign(x), y: 0} : {x: 0, y: Math.sign(y)};
}

class TileHand {
  /**
   * @param {BoardView} view
   * @param {TileRules} rules
   */
  constructor(view, rules) {
    this.view = view;
    this.rules = rules;
    this.slides = rules.pack.moves === 'slide';
    /** With one empty cell there is never a choice, so a tap moves a piece at once. */
    this.movesAtOnce = rules.start.filter((symbol) => symbol === EMPTY).length === 1;
  }

  /**
   * The cells on which a tap would move the piece.
   * @param {number} from
   */
  reach(from) {
    return this.rules.destinations(this.view.cells, from);
  }

  /** @param {Move} move */
  legsOf(move) {
    return [move];
  }

  /** @param {Move} move */
  describe({from, to}) {
    const {rules} = this;
    const label = labelOf(rules, this.view.cells[from]) || 'the piece';
    return `${label} from ${nameOf(rules, from)} to ${nameOf(rules, to)}`;
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  moveOnto(from, to) {
    const {view, rules} = this;
    const name = nameOf(rules, to);
    if (view.cells[to] !== EMPTY) {
      view.refuse(from, `Cell ${name} is ${view.cells[to] === WALL ? 'a wall' : 'occupied'}.`);
    } else if (!rules.links[from].includes(to)) {
      view.refuse(from, `Cell ${name} is too far for one move: ${TOO_FAR[rules.pack.moves]}.`);
    } else {
      view.play({from, to}, [rules.after(view.cells, {from, to})]);
    }
  }

  /**
   * A swipe or an arrow key.
   * @param {number} from
   * @param {Point} direction
   */
  push(from, direction) {
    const to = this.rules.beyond(from, direction);
    if (to === null) {
      this.view.refuse(from, 'That is the edge of the board.');
    } else {
      this.moveOnto(from, to);
    }
  }

  /**
   * @param {number} from
   * @returns {Drag}
   */
  drag(from) {
    return {follow: (offset) => offset, drop: this.drop.bind(this, from)};
  }

  /**
   * @param {number} from
   * @param {Point} offset
   * @param {string} pointerType
   */
  drop(from, {x, y}, pointerType) {
    if (this.slides && pointerType !== 'mouse') {
      // A finger's swipe falls short or overshoots, so only its direction counts.
      this.push(from, directionOf({x, y}));
      return;
    }
    const {places} = this.view.artist;
    const gaps = places.map((place) =>
      Math.hypot(places[from].x + x - place.x, places[from].y + y - place.y));
    const to = gaps.indexOf(Math.min(...gaps));
    if (to === from) {
      this.view.choose(from);
    } else if (gaps[to] < CELL) {
      this.moveOnto(from, to);
    } else {
      this.view.refuse(from, 'There is no cell there.');
    }
  }
}

class BlockHand {
  /**
   * @param {BoardView} view
   * @param {BlockRules} rules
   */
  constructor(view, rules) {
    this.view = view;
    this.rules = rules;
    this.slides = true;
    this.movesAtOnce = false;
  }

  /**
   * The empty cells that the piece can come to cover, each with the nearest place that does so.
   * @param {number} from
   */
  placesByCell(from) {
    const {rules, view: {cells, hinted}} = this;
    /** @param {number} to */
    const farOf = (to) => Math.hypot(...Object.values(rules.leapOf({from, to})));
    const places = rules.destinations(cells, from, 'piece').sort((a, b) => farOf(b) - farOf(a));
    if (hinted && hinted.from === from) {
      places.push(hinted.to);
    }
    return new Map(places.flatMap((to) => (rules.shapes[cells[from]].covers[to] || [])
      .filter((cell) => cells[cell] === EMPTY)
      .map((cell) => [cell, to])));
  }

  /** @param {number} from */
  reach(from) {
    return [...this.placesByCell(from).keys()];
  }

  /**
   * A move's straight parts.
   * @param {Move} move
   */
  legsOf(move) {
    const places = [move.from, ...this.rules.route(this.view.cells, move, 'line')];
    return places.slice(1).map((to, leg) => ({from: places[leg], to}));
  }

  /** @param {Move} move */
  describe(move) {
    const legs = this.legsOf(move).map((leg) => {
      const {x, y} = this.rules.leapOf(leg);
      const way = x ? ['left', 'right'][Number(x > 0)] : ['up', 'down'][Number(y > 0)];
      return `${way} ${Math.abs(x + y)}`;
    });
    return `${this.view.cells[move.from]} ${legs.join(', then ')}`;
  }

  /** @param {Move} move */
  slide(move) {
    const {rules, view} = this;
    const places = rules.route(view.cells, move);
    view.play(move, places.map((to) => rules.after(view.cells, {from: move.from, to})));
  }

  /**
   * @param {number} from
   * @param {number} cell
   */
  moveOnto(from, cell) {
    const to = this.placesByCell(from).get(cell);
    if (to === undefined) {
      const name = nameOf(this.rules, cell);
      this.view.refuse(from, `${this.view.cells[from]} has no free way to cell ${name}.`);
    } else {
      this.slide({from, to});
    }
  }

  /**
   * Where the piece would be after one cell's slide from that place, or null if it cannot go on.
   * @param {number} from where it stands on the board
   * @param {number} place
   * @param {Point} direction
   */
  stepFrom(from, place, direction) {
    const {rules} = this;
    const next = rules.beyond(place, direction);
    const cells = rules.after(this.view.cells, {from, to: place});
    return next !== null && rules.destinations(cells, place, 'cell').includes(next) ? next : null;
  }

  /**
   * @param {number} from
   * @param {Point} direction
   */
  push(from, direction) {
    const kind = this.view.cells[from];
    const to = this.stepFrom(from, from, direction);
    const {ways} = this.rules.shapes[kind];
    if (to !== null) {
      this.slide({from, to});
    } else if (ways.some(({x, y}) => x === direction.x && y === direction.y)) {
      this.view.refuse(from, `${kind} is blocked that way.`);
    } else {
      this.view.refuse(from, 'A car slides only along its length.');
    }
  }

  /**
   * The piece goes towards the pointer a cell at a time, and never through another.
   * @param {number} from
   * @returns {Drag}
   */
  drag(from) {
    let place = from;
    /** @type {Drag['follow']} */
    const follow = (offset) => {
      const at = this.rules.leapOf({from, to: place});
      const [x, y] = [offset.x / CELL - at.x, offset.y / CELL - at.y];
      const [pull] = DIRECTIONS
        .map((way) => ({way, cells: x * way.x + y * way.y, next: this.stepFrom(from, place, way)}))
        .filter(({cells, next}) => cells > 0 && next !== null)
        .sort((a, b) => b.cells - a.cells);
      if (pull && pull.next !== null && pull.cells > 0.5) {
        place = pull.next;
        return follow(offset);
      }
      const {way, cells} = pull || {way: at, cells: 0};
      return {x: (at.x + cells * way.x) * CELL, y: (at.y + cells * way.y) * CELL};
    };
    /** @type {Drag['drop']} */
    const drop = (offset) => {
      if (place !== from) {
        this.slide({from, to: place});
      } else {
        // A short flick is meant as a move, and one against another piece needs a reason.
        this.push(from, directionOf(offset));
      }
    };
    return {follow, drop};
  }
}
