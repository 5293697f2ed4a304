/** One ladder. A player may return to its first word, even if that is not in the list. */
class LadderLevel {
  /**
   * @param {Dictionary} dictionary
   * @param {Puzzle} puzzle
   */
  constructor(dictionary, puzzle) {
    this.source = puzzle.source;
    this.target = puzzle.target;
    this.steps = puzzle.steps;
    this.path = puzzle.path;

    this.dictionary = dictionary;
    /** @type {string[] | null} */
    this.besideSource = null;
    /** A word's steps, and the fewest unfamiliar words on any of its shortest ladders. */
    this.reached = new Map([[this.target, {word: this.target, steps: 0, unfamiliar: 0}]]);
    this.layer = [...this.reached.values()];
  }

  /** @param {string} word */
  isSolved(word) {
    return word === this.target;
  }

  /** @param {string} word */
  letters(word) {
    return this.dictionary.lettersOf(word);
  }

  /** @param {string} typed */
  spell(typed) {
    return this.dictionary.spell(typed);
  }

  /**
   * Every word that is one move away.
   * @param {string} word
   */
  next(word) {
    const {dictionary, source} = this;
    const words = dictionary.neighbours(word);
    this.besideSource = this.besideSource ||
      (dictionary.words.has(source) ? [] : dictionary.neighbours(source));
    return [...new Set(this.besideSource.includes(word) ? [...words, source] : words)];
  }

  /**
   * Why one word may not follow another, or null if it may.
   * @param {string} last
   * @param {string} word
   */
  refusal(last, word) {
    const isListed = word === this.source || this.dictionary.words.has(word);
    return this.dictionary.whyNoStep(last, word) ||
      (isListed ? null : `${quoted(word)} is not in the word list of this game.`);
  }

  /**
   * @param {string} last
   * @param {string} word
   */
  allows(last, word) {
    return this.refusal(last, word) === null;
  }

  /**
   * The trail after a legal move.
   * @param {string[]} trail
   * @param {string} word
   */
  play(trail, word) {
    return [...trail, word];
  }

  /**
   * On the pack's own solution, which its maker chose and its key prints, it keeps to that.
   * @param {string} word
   * @param {HintOptions} options
   * @returns {Promise<Hint | null>} null if it is solved, or no ladder leads to the target
   */
  async hint(word, {signal} = {}) {
    stopIfAborted(signal);
    if (this.isSolved(word)) {
      return null;
    }
    const step = this.path.indexOf(word);
    return step >= 0
      ? {next: this.path[step + 1], steps: this.steps - step, exact: true}
      : inSlices(this.searchFor(word), Infinity, signal);
  }

  /**
   * One breadth-first search from the target serves all hints, and goes only as far as they need.
   * @param {string} word
   * @returns {Work<Hint | null>}
   */
  *searchFor(word) {
    const options = this.next(word);
    while (this.layer.length > 0 && !options.some((option) => this.reached.has(option))) {
      this.advance();
      yield;
    }
    const [best] = options
      .flatMap((option) => this.reached.get(option) || [])
      .sort((a, b) => a.steps - b.steps || a.unfamiliar - b.unfamiliar);
    return best ? {next: best.word, steps: best.steps + 1, exact: true} : null;
  }

  /** Reaches the next layer. The most familiar ladders go first, so each word gets its best. */
  advance() {
    const layer = this.layer.sort((a, b) => a.unfamiliar - b.unfamiliar);
    this.layer = [];
    for (const nearer of layer) {
      for (const word of this.next(nearer.word)) {
        if (!this.reached.has(word)) {
          const unfamiliar = nearer.unfamiliar + (this.dictionary.familiar.has(word) ? 0 : 1);
          const rung = {word, steps: nearer.steps + 1, unfamiliar};
          this.reached.set(word, rung);
          this.layer.push(rung);
        }
      }
    }
  }
}
