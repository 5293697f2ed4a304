// One go at one puzzle, and what the page says about it.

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

/** @implements {Player} */
class Round {
  /**
   * @param {Game} game
   * @param {number} number of the level, from 0
   */
  constructor(game, number) {
    const level = game.levels[number];
    this.game = game;
    this.number = number;
    this.level = level;
    const {trail, hints} = game.progress.attemptAt(number);
    this.trail = trail;
    this.hints = hints;
    /** Ends the search for a hint, once the player has moved on. */
    this.thinking = new AbortController();
    /** @type {View} */
    this.view = level instanceof BoardLevel
      ? new BoardView(level, this)
      : new LadderView(level, this);

    const {element, goal, advice, keys} = this.view;
    byId('level').replaceChildren(`Level ${number + 1} `,
      html('small', {}, `of ${game.levels.length}`));
    byId('rule').textContent = ruleOf(level, game.pack.moves);
    byId('keys').textContent = keys;
    byId('goal').replaceChildren(html('figcaption', {}, 'Goal'), goal);
    byId('stage').replaceChildren(element);
    this.show(this.moves > 0 ? 'This is where you left off.' : advice);
  }

  get moves() {
    return this.trail.length - 1;
  }

  get state() {
    return this.trail[this.moves];
  }

  get solved() {
    return this.level.isSolved(this.state);
  }

  stopThinking() {
    this.thinking.abort();
    this.thinking = new AbortController();
    return this.thinking.signal;
  }

  /** @param {string} news */
  show(news) {
    const {moves, solved, level, number, game} = this;
    const signal = this.stopThinking();
    if (solved) {
      game.progress.record(number, moves, this.hints);
      game.list.show(number);
    } else if (level instanceof BoardLevel && !level.path.includes(this.state)) {
      level.prepare(signal).catch(ignoreAbort);
    }
    byId('moves').textContent = String(moves);
    byId('moves').classList.toggle('over', moves > level.steps);
    byId('par').textContent = String(level.steps);
    this.showBest();
    // Unlike `disabled`, this lets a button keep the focus.
    byId('undo').setAttribute('aria-disabled', String(moves === 0));
    byId('restart').setAttribute('aria-disabled', String(moves === 0 && this.hints === 0));
    byId('hint').setAttribute('aria-disabled', String(solved));
    byId('stage').classList.toggle('solved', solved);
    this.view.show(this.trail);
    if (solved) {
      this.celebrate();
    } else {
      this.tell(news);
    }
  }

  showBest() {
    const {best} = this.game.progress.results[this.number];
    byId('best').textContent = best < Infinity ? String(best) : '–';
  }

  celebrate() {
    const {hints, number, game} = this;
    const over = this.moves - this.level.steps;
    const next = game.progress.unsolvedFrom(number + 1);
    const atPar = hints
      ? `on par with ${counted(hints, 'hint')}. Do it with none to earn the star.`
      : 'right on par!';
    const message = [
      html('strong', {class: over || hints ? '' : 'at-par'}, 'Solved'),
      ` in ${counted(this.moves, 'move')}, ${over ? `${over} over par.` : atPar}`,
      next < 0 ? ' Every level is done.' : '',
    ];
    const following = next < 0 ? number + 1 : next;
    const onward = {label: 'Next level', act: () => location.assign(`#${following + 1}`)};
    const again = {label: 'Play again', act: () => this.restart()};
    say('solved', message, following < game.levels.length ? onward : again);
  }

  /**
   * @param {string[]} trail
   * @param {string} news
   */
  goTo(trail, news) {
    this.trail = trail;
    this.game.progress.keep(this.number, this);
    this.show(news);
  }

  /**
   * @param {string[]} states
   * @param {string} description
   */
  move(states, description) {
    const {level} = this;
    const end = states.findIndex((state) => level.isSolved(state)) + 1 || states.length;
    this.goTo(states.slice(0, end).reduce((trail, state) => level.play(trail, state), this.trail),
      description);
  }

  /** @param {string} reason */
  refuse(reason) {
    say('refusal', [reason]);
  }

  /** @param {string} news */
  tell(news) {
    say('plain', [news]);
  }

  undo() {
    if (this.moves > 0) {
      this.goTo(this.trail.slice(0, -1), 'Took back one move.');
    }
  }

  restart() {
    this.hints = 0;
    this.goTo(this.trail.slice(0, 1), this.view.advice);
    this.game.focus();
  }

  async hint() {
    if (this.solved) {
      return;
    }
    const signal = this.stopThinking();
    say('hint', ['Thinking…']);
    // With the trail there is always a way, if only the one back.
    const hint = await this.level.hint(this.state, {trail: this.trail, signal}).catch(ignoreAbort);
    if (!hint || signal.aborted) {
      return;
    }
    this.hints++;
    this.game.progress.keep(this.number, this);
    byId('restart').setAttribute('aria-disabled', 'false');
    const left = counted(hint.steps, 'move');
    say('hint', [
      this.view.suggest(hint.next), ' ',
      html('b', {}, hint.exact ? `${left} left.` : `At most ${left} left.`),
      hint.exact ? '' : ' This way may not be the shortest.',
    ]);
    this.game.focus();
  }
}

/** @param {Error} error */
function ignoreAbort(error) {
  if (error.name !== 'AbortError') {
    throw error;
  }
  return null;
}
