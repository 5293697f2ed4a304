// The ladder that is played on: the words so far, the one being typed, and the goal.

/**
 * A word as tiles, marked where it differs from the word before.
 * @param {string} word
 * @param {string} [before] one step away
 */
function tilesOf(word, before = word) {
  const [letters, old] = [lettersOf(word), lettersOf(before)];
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
 * The tiles being typed mirror a real but clear input, so every keyboard and input method works.
 * @implements {View}
 */
class LadderView {
  /**
   * @param {Dictionary} dictionary
   * @param {Puzzle} puzzle
   * @param {Player} player
   */
  constructor(dictionary, puzzle, player) {
    this.dictionary = dictionary;
    this.player = player;
    this.search = new LadderSearch(dictionary, puzzle.target);
    this.path = puzzle.path;
    this.word = puzzle.source;

    this.advice = `Type a word that is one letter away from ${quoted(puzzle.source)}.`;
    this.lost = 'No ladder leads from this word to the goal.';
    this.goal = html('div', {class: 'ends'}, tilesOf(puzzle.source), '↓', tilesOf(puzzle.target));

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
      tilesOf(puzzle.target));

    const style = `--par: ${puzzle.steps}`;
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

  /** @param {string} word */
  hint(word) {
    return this.search.hint(word);
  }

  /** @param {string[]} trail */
  show(trail) {
    this.word = trail[trail.length - 1];
    const letters = mostLetters([...this.path, ...trail]) + (this.dictionary.edits ? 1 : 0);
    this.element.style.setProperty('--letters', String(letters));
    this.rungs.replaceChildren(...trail.map((word, step) =>
      html('li', {class: 'rung'}, tilesOf(word, trail[step - 1]))));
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
    const letters = lettersOf(this.dictionary.spell(value));
    const [start, end] = [selectionStart, selectionEnd].map((offset) =>
      lettersOf(value.slice(0, offset || 0).trimStart()).length);
    const length = Math.max(letters.length, lettersOf(this.word).length);
    this.draft.replaceChildren(...Array.from({length}, (_, place) => {
      const tile = html('span', {class: 'tile'}, letters[place] || '');
      tile.classList.toggle('selected', place >= start && place < end);
      tile.classList.toggle('caret', place === start && start === end);
      return tile;
    }));
  }

  submit() {
    const word = this.dictionary.spell(this.input.value);
    const reason = word ? this.dictionary.refusal(this.word, word) : 'Type a word first.';
    if (reason) {
      shake(this.draft);
      this.focus();
      this.selectDraft();
      this.player.refuse(reason);
    } else {
      this.player.move(word, `Played ${quoted(word)}.`);
    }
  }
}
