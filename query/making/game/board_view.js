// The board that is played on.

/** A pointer that has gone this many pixels is dragging. A finger drifts less during a tap. */
const DRAG_PIXELS = 18;

/**
 * A picture under a layer of clear buttons, one for each cell, which take the focus and the taps.
 * A piece is known by its first cell.
 * @implements {View}
 */
class BoardView {
  /**
   * @param {BoardLevel} level
   * @param {Player} player
   */
  constructor(level, player) {
    const {rules} = level;
    this.level = level;
    this.player = player;
    this.rules = rules;
    this.artist = artistFor(rules);
    /** @type {TileHand | BlockHand} */
    this.hand = rules instanceof BlockRules
      ? new BlockHand(this, rules)
      : new TileHand(this, rules);
    this.board = level.source;
    this.cells = cellsOf(level.source);
    this.cursor = Math.max(this.cells.findIndex(isPiece), 0);
    /** @type {number | null} the piece that is picked up */
    this.held = null;
    /** @type {Move | null} */
    this.hinted = null;
    /** @type {'none' | 'tap' | 'drag'} what the last press of a pointer came to */
    this.gesture = 'none';

    const {movesAtOnce, slides} = this.hand;
    this.advice = movesAtOnce
      ? 'Tap or drag a piece to move it to the empty cell.'
      : 'Drag a piece, or tap it and then where it should go.';
    const carry = slides
      ? 'picks a piece up and puts it down, and the arrows slide it meanwhile'
      : 'picks a piece up, and then moves it to the ringed cell';
    this.keys = 'Arrow keys move the ring. ' +
      `Enter or Space ${movesAtOnce ? 'moves the ringed piece' : carry}. ` +
      'U undoes, R restarts, H hints.';
    this.goal = html('div', {role: 'img', 'aria-label': this.describeGoal()},
      this.artist.picture(level.target, {named: false}));

    this.picture = this.artist.floor({named: true});
    this.ghost = svg('g');
    this.marks = svg('g');
    this.pieces = new Map(this.artist.piecesOn(this.cells).map((cell) =>
      [cell, this.artist.piece(this.cells[cell])]));
    this.buttons = this.cells.map((_, cell) => this.buttonFor(cell));
    this.element = this.assemble();
  }

  assemble() {
    this.picture.append(...this.artist.homes(), this.ghost, ...this.pieces.values(), this.marks,
      ...this.artist.clearings());
    const {width, height} = this.picture.viewBox.baseVal;
    const style = `--across: ${width / CELL}; --down: ${height / CELL}`;
    const board = html('div', {class: 'board', role: 'group', 'aria-label': 'Board', style},
      this.picture, ...this.buttons);
    board.addEventListener('keydown', (event) => this.press(event));
    // Chromium takes a quick swipe for a fling, and would spend the next tap on stopping it.
    board.addEventListener('touchmove', (event) => {
      if (this.gesture === 'drag' && event.cancelable) {
        event.preventDefault();
      }
    }, {passive: false});
    return board;
  }

  /** @param {number} cell */
  buttonFor(cell) {
    const {x, y} = this.artist.places[cell];
    const button = html('button', {type: 'button', style: `--x: ${x / CELL}; --y: ${y / CELL}`});
    button.addEventListener('focus', () => {
      this.cursor = cell;
    });
    button.addEventListener('pointerdown', (event) => this.grab(cell, event));
    button.addEventListener('click', (event) => {
      // A pointer's press has been dealt with by now. A click from a key has no count.
      if (this.gesture === 'none' || event.detail === 0) {
        this.choose(cell);
      }
      this.gesture = 'none';
    });
    return button;
  }

  /** @param {string} symbol */
  describe(symbol) {
    if (isPiece(symbol)) {
      return `piece ${labelOf(this.rules, symbol)}`.trim();
    }
    return symbol === WALL ? 'wall' : 'empty';
  }

  describeGoal() {
    const {rules} = this;
    const wants = rules.goal.flatMap((symbol, cell) =>
      (isPiece(symbol) || (symbol === EMPTY && rules.hasWildcards)
        ? `${this.describe(symbol)} on ${nameOf(rules, cell)}`
        : []));
    return wants.join(', ');
  }

  /** @param {string[]} trail */
  show(trail) {
    this.board = trail[trail.length - 1];
    const [old, now] = [this.cells, cellsOf(this.board)];
    const firsts = new Set(this.artist.piecesOn(now));
    // Each piece that lost its cell glides to one that gained a piece of its kind.
    const loose = [...this.pieces].filter(([cell]) => old[cell] !== now[cell] || !firsts.has(cell));
    loose.forEach(([cell]) => this.pieces.delete(cell));
    for (const [from, piece] of loose) {
      const to = now.findIndex((symbol, cell) =>
        symbol === old[from] && firsts.has(cell) && !this.pieces.has(cell));
      this.pieces.set(to, piece);
    }
    this.cells = now;
    this.held = null;
    this.hinted = null;
    this.element.toggleAttribute('inert', this.rules.matches(now));
    this.draw();
  }

  /** @param {string} next */
  suggest(next) {
    const move = this.hinted = /** @type {Move} */ (this.level.moveBetween(this.board, next));
    this.held = null;
    this.cursor = move.from;
    this.draw();
    this.buttons[this.cursor].scrollIntoView({block: 'nearest', inline: 'nearest'});
    return `Move ${this.hand.describe(move)}.`;
  }

  focus() {
    this.buttons[this.cursor].focus();
  }

  draw() {
    const {artist, rules, cells, held, hinted} = this;
    for (const [cell, piece] of this.pieces) {
      artist.put(piece, artist.places[cell]);
      piece.classList.toggle('placed', cells[cell] === rules.goal[cell]);
      piece.classList.toggle('held', cell === held);
      piece.style.setProperty('--wave', String(cell / cells.length));
    }
    const open = held === null ? [] : this.hand.reach(held);
    this.marks.replaceChildren(
      ...open.map((cell) => artist.put(artist.shape('open', 26, true), artist.places[cell])),
      ...(hinted ? artist.suggestion(cells[hinted.from], this.hand.legsOf(hinted)) : []));
    this.ghost.replaceChildren(...this.marks.querySelectorAll('.ghost'));

    this.buttons.forEach((button, cell) => {
      const wanted = rules.goal[cell];
      const facts = [
        nameOf(rules, cell),
        this.describe(cells[cell]),
        isPiece(wanted) && `goal of ${this.describe(wanted)}`,
        wanted === EMPTY && rules.hasWildcards && 'to be left empty',
        isPiece(cells[cell]) && rules.firstOf(cells, cell) === held && 'picked up',
        open.includes(cell) && 'in reach',
      ];
      button.setAttribute('aria-label', facts.filter(Boolean).join(', '));
      button.classList.toggle('grip', isPiece(cells[cell]));
      button.classList.toggle('aim', open.includes(cell));
    });
    setTabStop(this.buttons, this.cursor);
  }

  /**
   * A tap, Enter or Space on a cell.
   * @param {number} cell
   */
  choose(cell) {
    const {held, hinted, cells, hand} = this;
    this.cursor = cell;
    if (isPiece(cells[cell])) {
      this.pickUp(this.rules.firstOf(cells, cell));
    } else if (held !== null) {
      hand.moveOnto(held, cell);
    } else if (hinted && this.rules.after(cells, hinted)[cell] !== cells[cell]) {
      hand.moveOnto(hinted.from, cell);
    } else {
      const name = nameOf(this.rules, cell);
      this.player.refuse(cells[cell] === WALL
        ? `Cell ${name} is a wall.`
        : `There is no piece on cell ${name}. Choose a piece first.`);
    }
    this.draw();
  }

  /** @param {number} piece */
  pickUp(piece) {
    const {rules, held, hand} = this;
    const name = nameOf(rules, piece);
    const called = rules instanceof BlockRules ? this.cells[piece] : `the piece on cell ${name}`;
    const open = hand.reach(piece);
    const aimedAt =
      held !== null && rules instanceof TileRules && rules.links[held].includes(piece);
    if (piece === held) {
      this.held = null;
      this.player.tell(this.advice);
    } else if (open.length === 0) {
      this.refuse(piece, aimedAt
        ? `Cell ${name} is occupied.`
        : `There is no room to move ${called}: it is blocked.`);
    } else if (hand.movesAtOnce) {
      hand.moveOnto(piece, open[0]);
    } else {
      this.held = piece;
      this.player.tell(aimedAt
        ? `Cell ${name} is occupied, so you now hold that piece.`
        : `Picked up ${called}. Where should it go?`);
    }
  }

  /**
   * @param {Move} move
   * @param {string[][]} route the cells after each step of it
   */
  play(move, route) {
    const description = `Moved ${this.hand.describe(move)}.`;
    this.player.move(route.map((cells) => this.rules.spell(cells)), description);
  }

  /**
   * @param {number} piece that may not move
   * @param {string} reason
   */
  refuse(piece, reason) {
    shake(/** @type {SVGElement} */ (this.pieces.get(piece)));
    this.player.refuse(reason);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const {held, rules} = this;
    const direction = ARROW_KEYS.get(event.key);
    if (event.key === 'Escape' && held !== null) {
      this.pickUp(held);
      this.draw();
    }
    if (!direction || isChord(event)) {
      return;
    }
    event.preventDefault();
    if (held !== null && this.hand.slides) {
      this.carry(held, direction);
    } else if (rules.pack.links) {
      const count = this.cells.length;
      const columns = rules.pack.torus ? rules.pack.torus[1] : 1;
      this.cursor = (this.cursor + direction.x + direction.y * columns + count) % count;
    } else {
      const next = rules.beyond(this.cursor, direction);
      this.cursor = next === null ? this.cursor : next;
    }
    this.draw();
    if (!rules.matches(this.cells)) {
      this.focus();
    }
  }

  /**
   * Slides the held piece by one cell, and keeps hold of it.
   * @param {number} piece
   * @param {Point} direction
   */
  carry(piece, direction) {
    const {board, rules} = this;
    this.hand.push(piece, direction);
    if (this.board !== board && !rules.matches(this.cells)) {
      this.cursor = this.held = /** @type {number} */ (rules.beyond(piece, direction));
    }
  }

  /**
   * Follows a pointer until it is let go. Browsers differ in how far a click may drift, so a tap is
   * recognised here too.
   * @param {number} cell
   * @param {PointerEvent} start
   */
  grab(cell, start) {
    if (!start.isPrimary || start.button !== 0) {
      return;
    }
    const {artist, board} = this;
    const button = this.buttons[cell];
    const scale = CELL / button.getBoundingClientRect().width;
    const from = this.rules.firstOf(this.cells, cell);
    const piece = isPiece(this.cells[cell]) && this.pieces.get(from);
    const drag = this.hand.drag(from);
    let farthest = 0;
    /** @type {(event: PointerEvent) => number} */
    const pixelsTo = ({x, y}) => Math.hypot(x - start.x, y - start.y);
    /** @type {(event: PointerEvent) => Point} */
    const offsetOf = ({x, y}) => ({x: (x - start.x) * scale, y: (y - start.y) * scale});

    this.gesture = 'tap';
    button.setPointerCapture(start.pointerId);
    button.onpointermove = (event) => {
      farthest = Math.max(farthest, pixelsTo(event));
      if (!piece || farthest <= DRAG_PIXELS || this.board !== board) {
        return;
      }
      if (this.gesture === 'tap') {
        this.gesture = 'drag';
        this.held = from;
        this.draw();
        piece.classList.add('dragged');
        this.marks.before(piece);
      }
      const {x, y} = drag.follow(offsetOf(event));
      artist.put(piece, {x: artist.places[from].x + x, y: artist.places[from].y + y});
    };
    button.onpointerup = button.onpointercancel = (event) => {
      button.onpointermove = button.onpointerup = button.onpointercancel = null;
      const counts = event.type === 'pointerup' && this.board === board;
      if (!piece || this.gesture === 'tap') {
        if (counts && farthest <= DRAG_PIXELS) {
          this.choose(cell);
        }
        return;
      }
      piece.classList.remove('dragged');
      this.held = null;
      const hasComeBack = pixelsTo(event) < Math.min(farthest / 2, CELL / scale / 2);
      if (counts && !hasComeBack) {
        drag.drop(offsetOf(event), event.pointerType);
      }
      this.draw();
    };
  }
}
