// The controls, and the choice of a level. It starts the game, so it comes last.

/** The control that a key stands for, on a board. A ladder needs every letter for its words. */
const SHORTCUTS = new Map([['u', 'undo'], ['r', 'restart'], ['h', 'hint']]);

class Game {
  /** @param {Pack} pack with at least one puzzle */
  constructor(pack) {
    this.pack = pack;
    this.isLadder = pack.puzzle === 'ladder';
    this.levels = levelsOf(pack);
    this.progress = new Progress(pack, this.levels);
    this.list = new LevelList(pack.puzzles, this.progress);

    document.body.classList.add(`${pack.puzzle}-pack`);
    this.round = this.open();

    byId('undo').addEventListener('click', () => this.round.undo());
    byId('restart').addEventListener('click', () => this.round.restart());
    byId('hint').addEventListener('click', () => this.round.hint());
    byId('print').addEventListener('click', () => print());
    addEventListener('keydown', (event) => this.press(event));
    addEventListener('hashchange', () => {
      this.round.stopThinking();
      this.round = this.open();
      this.focus();
    });
    addEventListener('storage', ({key}) => {
      if (key === null || key.endsWith('/result')) {
        this.showResults();
      }
    });
    // A page that was kept for the Back button has missed those events.
    addEventListener('pageshow', ({persisted}) => persisted && this.showResults());
    // Thousands of pictures are not worth drawing until they are wanted.
    addEventListener('beforeprint', () =>
      byId('worksheet').replaceChildren(...worksheetOf(pack, this.levels)));
    if (this.isLadder) {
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
    this.list.show(level);
    return new Round(this, level);
  }

  showResults() {
    this.progress.refresh();
    this.list.show(this.round.number);
    this.round.showBest();
  }

  /** Hands the keyboard to the puzzle, unless that would raise one over a touch screen. */
  focus() {
    if (!this.round.solved && !(this.isLadder && matchMedia('(pointer: coarse)').matches)) {
      this.round.view.focus();
    }
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (this.isLadder || isChord(event) || !byId('stage').offsetParent) {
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
