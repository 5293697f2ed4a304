// The levels, the player's progress and the controls. It starts the game, so it comes last.

/** The control that a key stands for, on a board. A ladder needs every letter for its words. */
const SHORTCUTS = new Map([['u', 'undo'], ['r', 'restart'], ['h', 'hint']]);

/** The fewest moves in which each level was solved, kept in the browser's storage if it has any. */
class Progress {
  /** @param {Pack} pack */
  constructor(pack) {
    // All files on a disk may share one storage, so the keys hold a hash (FNV-1a) of the puzzles.
    const puzzles = pack.puzzles.map(({source, target, steps}) => [source, target, steps]);
    let hash = 0x811c9dc5;
    for (const character of JSON.stringify([pack.title, pack.moves, puzzles])) {
      hash = Math.imul(hash ^ (character.codePointAt(0) || 0), 0x01000193);
    }
    this.prefix = `stepbase/${(hash >>> 0).toString(36)}/`;
    /** Infinity for a level that is not solved. */
    this.best = pack.puzzles.map((_, level) => this.stored(level));
  }

  /** @param {number} level */
  stored(level) {
    try {
      const moves = parseInt(localStorage.getItem(this.prefix + level) || '', 10);
      return moves >= 0 ? moves : Infinity;
    } catch {
      return Infinity;
    }
  }

  /**
   * @param {number} level
   * @param {number} moves
   */
  record(level, moves) {
    this.best[level] = Math.min(moves, this.best[level], this.stored(level));
    try {
      localStorage.setItem(this.prefix + level, String(this.best[level]));
    } catch {
      // With storage full or forbidden, progress lasts as long as the page is open.
    }
  }

  /**
   * The first unsolved level from `start` on, going round past the last; -1 if all are solved.
   * @param {number} start
   */
  unsolvedFrom(start) {
    const later = this.best.indexOf(Infinity, start);
    return later >= 0 ? later : this.best.indexOf(Infinity);
  }
}

/** Beside the game on a wide screen, and in its place on a narrow one. Levels count from 0. */
class LevelList {
  /**
   * @param {Puzzle[]} puzzles
   * @param {Progress} progress
   */
  constructor(puzzles, progress) {
    this.puzzles = puzzles;
    this.progress = progress;
    this.list = byId('level-list');
    this.links = puzzles.map((_, level) => html('a', {href: `#${level + 1}`}, String(level + 1)));
    this.current = 0;
    this.links.forEach((link, level) => {
      link.addEventListener('click', () => this.browse(false));
      link.addEventListener('keydown', (event) => this.press(level, event));
      this.list.append(link);
    });
    byId('browse').addEventListener('click', () =>
      this.browse(!document.body.classList.contains('browsing')));
  }

  /** @param {boolean} open */
  browse(open) {
    document.body.classList.toggle('browsing', open);
    byId('browse').setAttribute('aria-expanded', String(open));
    byId('browse').textContent = open ? 'Back' : 'Levels';
    this.reveal();
  }

  /** Scrolls the list, and never the page, until the current level is in view. */
  reveal() {
    const {list} = this;
    const link = this.links[this.current];
    const top = link.offsetTop - list.scrollTop;
    if (top < 0 || top + link.offsetHeight > list.clientHeight) {
      list.scrollTop = link.offsetTop - list.clientHeight / 2;
    }
  }

  /**
   * @param {number} level
   * @param {KeyboardEvent} event
   */
  press(level, event) {
    const direction = ARROW_KEYS.get(event.key);
    if (!direction || isChord(event)) {
      return;
    }
    event.preventDefault();
    const columns = getComputedStyle(this.list).gridTemplateColumns.split(' ').length;
    const next = level + direction.x + direction.y * columns;
    if (this.links[next]) {
      setTabStop(this.links, next);
      this.links[next].focus();
    }
  }

  /** @param {number} current */
  show(current) {
    this.current = current;
    const {best} = this.progress;
    let [solved, atPar] = [0, 0];
    this.links.forEach((link, level) => {
      const par = this.puzzles[level].steps;
      const [isSolved, isAtPar] = [best[level] < Infinity, best[level] === par];
      solved += Number(isSolved);
      atPar += Number(isAtPar);
      link.classList.toggle('solved', isSolved);
      link.classList.toggle('at-par', isAtPar);
      const result = isSolved ? `, solved ${isAtPar ? 'at par' : `in ${best[level]}`}` : '';
      link.title = `Level ${level + 1}, par ${par}${result}`;
      link.setAttribute('aria-label', link.title);
      link.setAttribute('aria-current', String(level === current));
    });
    setTabStop(this.links, current);
    const stars = atPar ? `, ${atPar} at par` : '';
    byId('tally').textContent = `${solved} of ${best.length} solved${stars}`;
    filled(byId('progress'), {value: solved, max: best.length}, []);
    this.reveal();
  }
}

/**
 * Writes in the live region, and sets the button beside it.
 * @param {'plain' | 'refusal' | 'hint' | 'solved'} tone
 * @param {(Node | string)[]} message
 * @param {{label: string, act: () => void}} [offer]
 */
function say(tone, message, offer) {
  byId('status').className = tone;
  byId('message').replaceChildren(...message);
  const button = byId('offer');
  button.hidden = !offer;
  if (offer) {
    button.textContent = offer.label;
    button.onclick = offer.act;
    button.focus();
  }
  if (tone !== 'plain') {
    // A phone's keyboard, or a phone on its side, leaves too little room for the whole game.
    byId('status').scrollIntoView({block: 'nearest'});
  }
}

/**
 * One go at one puzzle.
 * @implements {Player}
 */
class Round {
  /**
   * @param {Game} game
   * @param {number} level
   */
  constructor(game, level) {
    this.game = game;
    this.level = level;
    this.puzzle = game.pack.puzzles[level];
    /** Every state from the source to where the player stands. */
    this.trail = [this.puzzle.source];
    /** @type {View} */
    this.view = game.dictionary
      ? new LadderView(game.dictionary, this.puzzle, this)
      : new BoardView(game.pack, this.puzzle, this);

    const {element, goal, advice} = this.view;
    byId('level').replaceChildren(`Level ${level + 1} `,
      html('small', {}, `of ${game.pack.puzzles.length}`));
    byId('goal').replaceChildren(html('figcaption', {}, 'Goal'), goal);
    byId('stage').replaceChildren(element);
    this.show(advice);
  }

  get moves() {
    return this.trail.length - 1;
  }

  get solved() {
    return this.trail[this.moves] === this.puzzle.target;
  }

  /** @param {string} news */
  show(news) {
    const {moves, solved, level, game} = this;
    if (solved) {
      game.progress.record(level, moves);
      game.levels.show(level);
    }
    const best = game.progress.best[level];
    byId('moves').textContent = String(moves);
    byId('moves').classList.toggle('over', moves > this.puzzle.steps);
    byId('par').textContent = String(this.puzzle.steps);
    byId('best').textContent = best < Infinity ? String(best) : '–';
    // Unlike `disabled`, this lets a button keep the focus.
    byId('undo').setAttribute('aria-disabled', String(moves === 0));
    byId('restart').setAttribute('aria-disabled', String(moves === 0));
    byId('hint').setAttribute('aria-disabled', String(solved));
    byId('stage').classList.toggle('solved', solved);
    this.view.show(this.trail);
    if (solved) {
      this.celebrate();
    } else {
      this.tell(news);
    }
  }

  celebrate() {
    const over = this.moves - this.puzzle.steps;
    const next = this.game.progress.unsolvedFrom(this.level + 1);
    const verdict = over ? `${over} over par.` : 'right on par!';
    const message = [
      html('strong', {class: over ? '' : 'at-par'}, 'Solved'),
      ` in ${counted(this.moves, 'move')}, ${verdict}`,
      next < 0 ? ' Every level is done.' : '',
    ];
    const count = this.game.pack.puzzles.length;
    const following = next < 0 ? this.level + 1 : next;
    const onward = {label: 'Next level', act: () => location.assign(`#${following + 1}`)};
    const again = {label: 'Play again', act: () => this.restart()};
    say('solved', message, following < count ? onward : again);
  }

  /**
   * @param {string} state
   * @param {string} description
   */
  move(state, description) {
    this.trail.push(state);
    this.show(description);
  }

  /** @param {string} reason */
  refuse(reason) {
    say('refusal', [reason]);
  }

  /** @param {string} news */
  tell(news) {
    say('plain', [news]);
  }

  /**
   * @param {number} moves how many to keep
   * @param {string} news
   */
  rewind(moves, news) {
    if (moves >= 0 && moves < this.moves) {
      this.trail.length = moves + 1;
      this.show(news);
    }
  }

  undo() {
    this.rewind(this.moves - 1, 'Took back one move.');
  }

  restart() {
    this.rewind(0, this.view.advice);
    this.game.focus();
  }

  /**
   * On the pack's own solution, which its maker chose and the key prints, a hint keeps to it.
   * @param {string} state
   * @returns {Hint | null}
   */
  hintAt(state) {
    const {path, steps} = this.puzzle;
    const step = path.indexOf(state);
    return step >= 0 ? {next: path[step + 1], steps: steps - step} : this.view.hint(state);
  }

  hint() {
    if (this.solved) {
      return;
    }
    const hint = this.hintAt(this.trail[this.moves]);
    if (hint) {
      const left = html('b', {}, `${counted(hint.steps, 'move')} left.`);
      say('hint', [this.view.suggest(hint.next), ' ', left]);
      this.game.focus();
      return;
    }
    let known = this.moves - 1;
    while (!this.hintAt(this.trail[known])) {
      known--;
    }
    say('hint', [this.view.lost], {
      label: `Go back ${counted(this.moves - known, 'move')}`,
      act: () => {
        this.rewind(known, '');
        this.hint();
      },
    });
  }
}

class Game {
  /** @param {Pack} pack with at least one puzzle */
  constructor(pack) {
    this.pack = pack;
    this.dictionary = pack.puzzle === 'ladder' ? new Dictionary(pack) : null;
    this.progress = new Progress(pack);
    this.levels = new LevelList(pack.puzzles, this.progress);

    document.body.classList.add(`${pack.puzzle}-pack`);
    byId('rule').textContent = RULES[pack.moves];
    byId('keys').textContent = this.dictionary
      ? 'Type a word, and press Enter.'
      : 'Arrow keys move about. Enter or Space picks a piece up and puts it down. ' +
        'U undoes, R restarts, H hints.';
    this.round = this.open();

    byId('undo').addEventListener('click', () => this.round.undo());
    byId('restart').addEventListener('click', () => this.round.restart());
    byId('hint').addEventListener('click', () => this.round.hint());
    byId('print').addEventListener('click', () => print());
    addEventListener('keydown', (event) => this.press(event));
    addEventListener('hashchange', () => {
      this.round = this.open();
      this.focus();
    });
    // Thousands of pictures are not worth drawing until they are wanted.
    addEventListener('beforeprint', () => byId('worksheet').replaceChildren(...worksheetOf(pack)));
    if (this.dictionary) {
      this.focus();
    }
  }

  /** Begins the level that the address names, or else the first that is not solved. */
  open() {
    const named = Number(location.hash.slice(1)) - 1;
    const level = this.pack.puzzles[named] ? named : Math.max(this.progress.unsolvedFrom(0), 0);
    if (level !== named) {
      history.replaceState(null, '', `#${level + 1}`);
    }
    this.levels.show(level);
    return new Round(this, level);
  }

  /** Hands the keyboard to the puzzle, unless that would raise one over a touch screen. */
  focus() {
    if (!this.round.solved && !(this.dictionary && matchMedia('(pointer: coarse)').matches)) {
      this.round.view.focus();
    }
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (this.dictionary || isChord(event) || !byId('stage').offsetParent) {
      return;
    }
    const control = SHORTCUTS.get(event.key.toLowerCase());
    if (control) {
      byId(control).click();
    }
    const adrift = ARROW_KEYS.has(event.key) && event.target === document.body;
    if ((control || adrift) && byId('offer').hidden) {
      this.focus();
    }
  }
}

new Game(JSON.parse(byId('pack').textContent || ''));
