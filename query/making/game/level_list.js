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
    const {results} = this.progress;
    let [solved, atPar] = [0, 0];
    this.links.forEach((link, level) => {
      const par = this.puzzles[level].steps;
      const {best, star: isAtPar} = results[level];
      const isSolved = best < Infinity;
      solved += Number(isSolved);
      atPar += Number(isAtPar);
      link.classList.toggle('solved', isSolved);
      link.classList.toggle('at-par', isAtPar);
      const unstarred = best === par ? 'with hints' : `in ${best}`;
      const result = isSolved ? `, solved ${isAtPar ? 'at par' : unstarred}` : '';
      link.title = `Level ${level + 1}, par ${par}${result}`;
      link.setAttribute('aria-label', link.title);
      link.setAttribute('aria-current', String(level === current));
    });
    setTabStop(this.links, current);
    const stars = atPar ? `, ${atPar} at par` : '';
    byId('tally').textContent = `${solved} of ${results.length} solved${stars}`;
    filled(byId('progress'), {value: solved, max: results.length}, []);
    this.reveal();
  }
}
