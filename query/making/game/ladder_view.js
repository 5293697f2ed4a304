// The ladder that is played on: the words so far, the one being typed, and the goal.

/**
 * A word as tiles, marked where it differs from the word before.
 * @param {LadderLevel} level
 * @param {string} word
 * @param {string} [before] one step away
 */
function tilesOf(level, word, before = word) {
  const [letters, old] = [level.letters(word), level.letters(before)];
  const tiles = letters.map((letter) => html('span', {class: 'tile'}, letter));
  const place = firstDifference(letters, old);
  if (letters.length < old.length) {
    tiles.splice(place, 0, html('span', {class: 'removed'}));
  } else if (place < letters.length) {
    tiles[place].classList.add('changed');
  }
  tiles.forEach((tile, index) => tile.style.setProperty('--wave', String(index / tiles.length)));
  return html('div', {class: 'word', role: 'img', 'aria-label': word}, ...tiles);
}

/**
 * @param {LadderLevel} level
 * @param {string[]} words
 */
function mostLetters(level, words) {
  return Math.max(...words.map((word) => level.letters(word).length));
}

/**
 * The tiles being typed mirror a real but clear input, so every keyboard and input method works.
 * @implements {View}
 */
class LadderView {
  /**
   * @param {LadderLevel} level
   * @param {Player} player
   */
  constructor(level, player) {
    this.level = level;
    this.player = player;
    const {source, target} = level;
    this.word = source;

    this.advice = `Type a word that is one letter away from ${quoted(source)}.`;
    this.keys = 'Type a word, and press Enter.';
    const letters = `--letters: ${mostLetters(level, [source, target])}`;
    this.goal = html('div', {class: 'ends', dir: 'auto', style: letters},
      tilesOf(level, source), '↓', tilesOf(level, target));

    this.rungs = html('ol', {'aria-label': 'Your ladder'});
    this.draft = html('div', {class: 'word', 'aria-hidden': 'true'});
    this.input = html('input', {
      'aria-label': 'Next word',
      autocapitalize: 'none',
      autocomplete: 'off',
      autocorrect: 'off',
      enterkeyhint: 'go',
      spellcheck: 'false',
    });
    const go = html('button', {class: 'primary'}, 'Go');
    const form = html('form', {class: 'rung'},
      html('div', {class: 'entry'}, this.draft, this.input), go);
    const goal = html('div', {class: 'rung goal', role: 'group', 'aria-label': 'Goal'},
      tilesOf(level, target));

    const style = `--par: ${level.steps}`;
    this.element = html('div', {class: 'ladder', dir: 'auto', style}, this.rungs, form, goal);

    form.addEventListener('submit', (event) => {
      event.preventDefault();
      if (document.activeElement === go) {
        this.focus();
      }
      this.submit();
    });
    // A tap on Go leaves the focus alone, so a phone's keyboard neither rises nor falls.
    go.addEventListener('mousedown', (event) => event.preventDefault());
    for (const type of ['input', 'keyup', 'select', 'focus']) {
      this.input.addEventListener(type, () => this.drawDraft());
    }
    // The input's own letters do not lie under the tiles, so a tap cannot say where to type.
    this.input.addEventListener('click', () => {
      this.input.selectionStart = this.input.value.length;
      this.drawDraft();
    });
  }

  /** @param {string[]} trail */
  show(trail) {
    this.word = trail[trail.length - 1];
    const {level} = this;
    const letters = mostLetters(level, [...level.path, ...trail]) + Number(level.dictionary.edits);
    this.element.classList.toggle('long', letters > 7);
    this.element.style.setProperty('--letters', String(letters));
    this.rungs.replaceChildren(...trail.map((word, step) =>
      html('li', {class: 'rung'}, tilesOf(level, word, trail[step - 1]))));
    this.input.value = '';
    this.drawDraft();
    this.rungs.scrollTop = this.rungs.scrollHeight;
  }

  /** @param {string} next */
  suggest(next) {
    this.input.value = next;
    this.selectDraft();
    return `Try ${quoted(next)}.`;
  }

  focus() {
    this.input.focus();
  }

  /** Leaves the word in view, for the next letter typed to replace. */
  selectDraft() {
    this.input.setSelectionRange(0, this.input.value.length);
    this.drawDraft();
  }

  drawDraft() {
    const {value, selectionStart, selectionEnd} = this.input;
    const {level} = this;
    const letters = level.letters(level.spell(value));
    const [start, end] = [selectionStart, selectionEnd].map((offset) =>
      level.letters(value.slice(0, offset || 0).trimStart()).length);
    const length = Math.max(letters.length, level.letters(this.word).length);
    this.draft.replaceChildren(...Array.from({length}, (_, place) => {
      const tile = html('span', {class: 'tile'}, letters[place] || '');
      tile.classList.toggle('selected', place >= start && place < end);
      tile.classList.toggle('caret', place === start && start === end);
      return tile;
    }));
  }

  submit() {
    const word = this.level.spell(this.input.value);
    const reason = word ? this.level.refusal(this.word, word) : 'Type a word first.';
    if (reason) {
      shake(this.draft);
      this.focus();
      this.selectDraft();
      this.player.refuse(reason);
    } else {
      this.player.move([word], `Played ${quoted(word)}.`);
    }
  }
}
