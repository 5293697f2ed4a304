// The board that is played on.

/** A pointer that has gone this many pixels is dragging, not tapping. */
const DRAG_PIXELS = 10;

/**
 * A picture under a layer of clear buttons, one for each cell, which take the focus and the taps.
 * @implements {View}
 */
class BoardView {
  /**
   * @param {Pack} pack
   * @param {Puzzle} puzzle
   * @param {Player} player
   */
  constructor(pack, puzzle, player) {
    this.player = player;
    this.rules = new BoardRules(pack, puzzle);
    this.artist = new BoardArtist(this.rules);
    this.board = puzzle.source;
    this.cells = cellsOf(puzzle.source);
    /** With one empty cell there is never a choice, so a tap moves a piece at once. */
    this.oneGap = this.cells.filter((symbol) => symbol === EMPTY).length === 1;
    this.cursor = Math.max(this.cells.findIndex(isPiece), 0);
    /** @type {number | null} the cell of the piece that is picked up */
    this.held = null;
    /** @type {Move | null} */
    this.hinted = null;
    this.dragged = false;

    this.advice = this.oneGap
      ? 'Tap or drag a piece to move it to the empty cell.'
      : 'Drag a piece, or tap it and then where it should go.';
    this.lost = 'This board is off the known ways, so there is no sure hint here.';
    this.goal = html('div', {role: 'img', 'aria-label': this.describeGoal()},
      this.artist.picture(puzzle.target, {named: false}));

    this.picture = this.artist.floor({named: true});
    this.marks = svg('g');
    /** @type {Map<number, SVGElement>} by cell */
    this.pieces = new Map();
    this.buttons = this.cells.map((_, cell) => this.buttonFor(cell));
    this.element = this.assemble();
  }

  assemble() {
    this.rules.goal.forEach((symbol, cell) => {
      if (isPiece(symbol)) {
        this.picture.append(this.artist.token('home', symbol, cell));
      }
      if (isPiece(this.cells[cell])) {
        this.pieces.set(cell, this.artist.token('piece', this.cells[cell], cell));
      }
    });
    this.picture.append(...this.pieces.values(), this.marks);
    const {width, height} = this.picture.viewBox.baseVal;
    const style = `--across: ${width / CELL}; --down: ${height / CELL}`;
    const board = html('div', {class: 'board', role: 'group', 'aria-label': 'Board', style},
      this.picture, ...this.buttons);
    board.addEventListener('keydown', (event) => this.press(event));
    // Chromium takes a quick swipe for a fling, and would spend the next tap on stopping it.
    board.addEventListener('touchmove', (event) => {
      if (this.dragged && event.cancelable) {
        event.preventDefault();
      }
    }, {passive: false});
    return board;
  }

  /** @param {number} cell */
  buttonFor(cell) {
    const {x, y} = this.artist.places[cell];
    const button = html('button', {type: 'button', style: `--x: ${x / CELL}; --y: ${y / CELL}`});
    button.addEventListener('pointerdown', (event) => this.grab(cell, event));
    button.addEventListener('click', (event) => {
      // A drag ends in a click too. One from a key has no count.
      if (!this.dragged || event.detail === 0) {
        this.choose(cell);
      }
    });
    return button;
  }

  /** @param {string} symbol */
  describe(symbol) {
    if (isPiece(symbol)) {
      return `piece ${this.rules.labelOf(symbol)}`.trim();
    }
    return symbol === WALL ? 'wall' : 'empty';
  }

  describeGoal() {
    const pieces = this.rules.goal.flatMap((symbol, cell) =>
      (isPiece(symbol) ? `${this.describe(symbol)} on ${this.rules.nameOf(cell)}` : []));
    return pieces.join(', ');
  }

  /** @param {Move} move */
  describeMove({from, to}) {
    const label = this.rules.labelOf(this.cells[from]) || 'the piece';
    return `${label} from ${this.rules.nameOf(from)} to ${this.rules.nameOf(to)}`;
  }

  get solved() {
    return this.cells.every((symbol, cell) => symbol === this.rules.goal[cell]);
  }

  /** @param {string} board */
  hint(board) {
    return this.rules.hint(board);
  }

  /** @param {string[]} trail */
  show(trail) {
    this.board = trail[trail.length - 1];
    const [old, now] = [this.cells, cellsOf(this.board)];
    // Each piece that lost its cell glides to one that gained a piece of its kind.
    const loose = [...this.pieces].filter(([cell]) => old[cell] !== now[cell]);
    loose.forEach(([cell]) => this.pieces.delete(cell));
    for (const [from, piece] of loose) {
      const to = now.findIndex((symbol, cell) => symbol === old[from] && !this.pieces.has(cell));
      this.pieces.set(to, piece);
    }
    this.cells = now;
    this.held = null;
    this.hinted = null;
    this.element.toggleAttribute('inert', this.solved);
    this.draw();
  }

  /** @param {string} next */
  suggest(next) {
    this.hinted = moveBetween(this.board, next);
    this.held = null;
    this.cursor = this.hinted.from;
    this.draw();
    this.buttons[this.cursor].scrollIntoView({block: 'nearest', inline: 'nearest'});
    return `Move ${this.describeMove(this.hinted)}.`;
  }

  focus() {
    this.buttons[this.cursor].focus();
  }

  draw() {
    const {artist, rules, cells, held} = this;
    for (const [cell, piece] of this.pieces) {
      artist.put(piece, artist.places[cell]);
      piece.classList.toggle('placed', cells[cell] === rules.goal[cell]);
      piece.classList.toggle('held', cell === held);
      piece.style.setProperty('--wave', String(cell / cells.length));
    }
    const open = held === null ? [] : rules.destinations(cells, held);
    this.marks.replaceChildren(
      ...open.map((cell) => artist.put(artist.shape('open', 26, true), artist.places[cell])),
      ...(this.hinted ? [artist.arrow(this.hinted)] : []));

    this.buttons.forEach((button, cell) => {
      const facts = [
        rules.nameOf(cell),
        this.describe(cells[cell]),
        isPiece(rules.goal[cell]) && `goal of ${this.describe(rules.goal[cell])}`,
        cell === held && 'picked up',
        open.includes(cell) && 'in reach',
      ];
      button.setAttribute('aria-label', facts.filter(Boolean).join(', '));
      button.classList.toggle('grip', isPiece(cells[cell]));
    });
    setTabStop(this.buttons, this.cursor);
  }

  /**
   * A tap, Enter or Space on a cell.
   * @param {number} cell
   */
  choose(cell) {
    const {held, hinted} = this;
    this.cursor = cell;
    if (cell === held) {
      this.held = null;
      this.player.tell(this.advice);
    } else if (isPiece(this.cells[cell])) {
      this.pickUp(cell);
    } else if (held !== null) {
      this.attempt({from: held, to: cell});
    } else if (hinted && hinted.to === cell) {
      this.attempt(hinted);
    } else {
      const name = this.rules.nameOf(cell);
      this.player.refuse(this.cells[cell] === WALL
        ? `Cell ${name} is a wall.`
        : `There is no piece on cell ${name}. Choose a piece first.`);
    }
    this.draw();
  }

  /** @param {number} cell */
  pickUp(cell) {
    const name = this.rules.nameOf(cell);
    const open = this.rules.destinations(this.cells, cell);
    const aimedAt = this.held !== null && this.rules.links[this.held].includes(cell);
    if (open.length === 0) {
      this.refuse(cell, aimedAt
        ? `Cell ${name} is occupied.`
        : `The piece on cell ${name} is blocked: no empty cell is in its reach.`);
    } else if (this.oneGap) {
      this.attempt({from: cell, to: open[0]});
    } else {
      this.held = cell;
      this.player.tell(aimedAt
        ? `Cell ${name} is occupied, so you now hold that piece.`
        : `Picked up the piece on cell ${name}. Where should it go?`);
    }
  }

  /** @param {Move} move */
  attempt(move) {
    const reason = this.rules.refusal(this.cells, move);
    if (reason) {
      this.refuse(move.from, reason);
    } else {
      this.cursor = move.to;
      this.player.move(this.rules.after(this.board, move), `Moved ${this.describeMove(move)}.`);
    }
  }

  /**
   * A swipe or an arrow key on a piece that slides.
   * @param {number} from
   * @param {Point} direction
   */
  push(from, direction) {
    const to = this.rules.beyond(from, direction);
    if (to === null) {
      this.refuse(from, 'That is the edge of the board.');
    } else {
      this.attempt({from, to});
    }
  }

  /**
   * @param {number} cell of the piece that may not move
   * @param {string} reason
   */
  refuse(cell, reason) {
    shake(/** @type {SVGElement} */ (this.pieces.get(cell)));
    this.player.refuse(reason);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const direction = ARROW_KEYS.get(event.key);
    if (event.key === 'Escape' && this.held !== null) {
      this.choose(this.held);
    }
    if (!direction || isChord(event)) {
      return;
    }
    event.preventDefault();
    if (this.rules.isGraph) {
      const count = this.cells.length;
      this.cursor = (this.cursor + direction.x + direction.y + count) % count;
    } else if (this.held !== null && this.rules.moves === 'slide') {
      this.cursor = this.held;
      this.push(this.held, direction);
      this.held = this.solved ? null : this.cursor;
    } else {
      const next = this.rules.beyond(this.cursor, direction);
      this.cursor = next === null ? this.cursor : next;
    }
    this.draw();
    this.focus();
  }

  /**
   * Lets a piece follow the pointer until it is let go.
   * @param {number} cell
   * @param {PointerEvent} start
   */
  grab(cell, start) {
    this.dragged = false;
    const piece = this.pieces.get(cell);
    if (!piece || !start.isPrimary || start.button !== 0) {
      return;
    }
    const button = this.buttons[cell];
    const scale = CELL / button.getBoundingClientRect().width;
    const origin = this.artist.places[cell];
    let offset = {x: 0, y: 0};

    button.setPointerCapture(start.pointerId);
    button.onpointermove = (event) => {
      offset = {x: (event.x - start.x) * scale, y: (event.y - start.y) * scale};
      if (!this.dragged && Math.hypot(offset.x, offset.y) > DRAG_PIXELS * scale) {
        this.dragged = true;
        this.held = cell;
        this.draw();
        piece.classList.add('dragged');
        this.marks.before(piece);
      }
      if (this.dragged) {
        this.artist.put(piece, {x: origin.x + offset.x, y: origin.y + offset.y});
      }
    };
    button.onpointerup = button.onpointercancel = (event) => {
      button.onpointermove = button.onpointerup = button.onpointercancel = null;
      if (this.dragged) {
        piece.classList.remove('dragged');
        this.held = null;
        if (event.type === 'pointerup' && this.pieces.get(cell) === piece) {
          this.drop(cell, offset, event.pointerType);
        }
        this.draw();
      }
    };
  }

  /**
   * @param {number} from
   * @param {Point} offset how far the piece was dragged
   * @param {string} pointerType
   */
  drop(from, {x, y}, pointerType) {
    if (this.rules.moves === 'slide' && pointerType !== 'mouse') {
      // A finger's swipe falls short or overshoots, so only its direction counts.
      const sideways = Math.abs(x) > Math.abs(y);
      this.push(from, sideways ? {x: Math.sign(x), y: 0} : {x: 0, y: Math.sign(y)});
      return;
    }
    const {places} = this.artist;
    const gaps = places.map((place) =>
      Math.hypot(places[from].x + x - place.x, places[from].y + y - place.y));
    const to = gaps.indexOf(Math.min(...gaps));
    if (to === from) {
      this.choose(from);
    } else if (gaps[to] < CELL) {
      this.attempt({from, to});
    } else {
      this.refuse(from, 'There is no cell there.');
    }
  }
}
