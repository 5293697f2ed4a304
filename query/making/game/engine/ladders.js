// The rules of word ladders, and their hints.

/** Stands for any one letter in the name of a family: c?t holds cat, cot and cut. */
const WILDCARD = '\n';

/** Without one, as in an old browser, a letter is a code point. */
const SEGMENTER = Intl.Segmenter ? new Intl.Segmenter() : null;

/**
 * A letter is a grapheme cluster. The segmenter is slow, and composed Latin does not need it.
 * @param {string} word
 */
function lettersOf(word) {
  if (/^[ -\u02ff]*$/.test(word) || !SEGMENTER) {
    return [...word];
  }
  return Array.from(SEGMENTER.segment(word), (part) => part.segment);
}

/** @param {string[]} words */
function mostLetters(words) {
  return Math.max(...words.map((word) => lettersOf(word).length));
}

/**
 * The word with `count` letters from `place` on replaced.
 * @param {string[]} letters
 * @param {number} place
 * @param {number} count
 * @param {string} replacement
 */
function spliced(letters, place, count, replacement) {
  return letters.slice(0, place).join('') + replacement + letters.slice(place + count).join('');
}

/**
 * The fewest letters to change, add or remove.
 * @param {string[]} a
 * @param {string[]} b
 */
function editDistance(a, b) {
  let above = [...Array(b.length + 1).keys()];
  a.forEach((letter, i) => {
    const row = [i + 1];
    b.forEach((other, j) => {
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + (letter === other ? 0 : 1)));
    });
    above = row;
  });
  return above[b.length];
}

/**
 * In quotes, and isolated so that a right-to-left word does not reorder the sentence around it.
 * @param {string} word
 */
function quoted(word) {
  return `“\u2068${word}\u2069”`;
}

/**
 * Adds a value to the list under a key.
 * @template Key, Value
 * @param {Map<Key, Value[]>} lists
 * @param {Key} key
 * @param {Value} value
 */
function file(lists, key, value) {
  const list = lists.get(key);
  if (list) {
    list.push(value);
  } else {
    lists.set(key, [value]);
  }
}

/** The words of a pack, and the steps between them. */
class Dictionary {
  /** @param {Pack} pack */
  constructor(pack) {
    this.edits = pack.moves === 'edit';
    this.language = pack.language || '';
    this.words = new Set(pack.words);
    this.familiar = new Set(pack.familiar);
    /** @type {Map<string, string[]>} */
    this.families = new Map();
    /** @type {Map<number, string[][]>} by length, the words that are in no family yet */
    this.unfiled = new Map();
  }

  /**
   * What was typed, as the list would spell it.
   * @param {string} typed
   */
  spell(typed) {
    const text = typed.trim().normalize();
    const lower = this.language
      ? text.toLocaleLowerCase(this.language)
      : text.replace(/İ/g, 'i').toLowerCase();
    return lower.normalize();
  }

  /**
   * Why one word may not follow another, or null if it may.
   * @param {string} last
   * @param {string} word
   */
  refusal(last, word) {
    const [old, now] = [lettersOf(last), lettersOf(word)];
    if (word === last) {
      return `${quoted(word)} is the same word.`;
    }
    if (Math.abs(now.length - old.length) > (this.edits ? 1 : 0)) {
      const range = `${Math.max(old.length - 1, 1)} to ${old.length + 1}`;
      const wanted = this.edits ? range : old.length;
      return `${quoted(word)} has ${counted(now.length, 'letter')}; the next word needs ${wanted}.`;
    }
    const changes = this.edits
      ? editDistance(old, now)
      : now.filter((letter, place) => letter !== old[place]).length;
    if (changes > 1) {
      return `${quoted(word)} changes ${changes} letters of ${quoted(last)}; change just one.`;
    }
    return this.words.has(word) ? null : `${quoted(word)} is not in the word list of this game.`;
  }

  /**
   * Sorts the words of one length into families, the first time that a hint needs them.
   * @param {number} length
   */
  fileWordsOf(length) {
    if (this.unfiled.size === 0) {
      for (const letters of Array.from(this.words, lettersOf)) {
        file(this.unfiled, letters.length, letters);
      }
    }
    for (const letters of this.unfiled.get(length) || []) {
      const word = letters.join('');
      for (const place of letters.keys()) {
        file(this.families, spliced(letters, place, 1, WILDCARD), word);
      }
    }
    this.unfiled.set(length, []);
  }

  /**
   * The listed words one step from a word, which itself need not be listed.
   * @param {string} word
   */
  neighbours(word) {
    const letters = lettersOf(word);
    const places = [...letters.keys()];
    /** @type {(place: number, count: number) => string[]} */
    const family = (place, count) =>
      this.families.get(spliced(letters, place, count, WILDCARD)) || [];

    this.fileWordsOf(letters.length);
    const changed = places.flatMap((place) => family(place, 1)).filter((other) => other !== word);
    if (!this.edits) {
      return changed;
    }
    this.fileWordsOf(letters.length + 1);
    const longer = [...places, letters.length].flatMap((place) => family(place, 0));
    const shorter = places.map((place) => spliced(letters, place, 1, ''));
    return changed.concat(longer, shorter.filter((other) => this.words.has(other)));
  }
}

/** One breadth-first search from a target, which goes only as far as the hints have needed. */
class LadderSearch {
  /**
   * @param {Dictionary} dictionary
   * @param {string} target
   */
  constructor(dictionary, target) {
    this.dictionary = dictionary;
    /** A word's steps, and the fewest unfamiliar words on any of its shortest ladders. */
    this.reached = new Map([[target, {word: target, steps: 0, unfamiliar: 0}]]);
    this.layer = [...this.reached.values()];
  }

  /** Reaches the next layer. The most familiar ladders go first, so each word gets its best. */
  advance() {
    const layer = this.layer.sort((a, b) => a.unfamiliar - b.unfamiliar);
    this.layer = [];
    for (const nearer of layer) {
      for (const word of this.dictionary.neighbours(nearer.word)) {
        if (!this.reached.has(word)) {
          const unfamiliar = nearer.unfamiliar + (this.dictionary.familiar.has(word) ? 0 : 1);
          const rung = {word, steps: nearer.steps + 1, unfamiliar};
          this.reached.set(word, rung);
          this.layer.push(rung);
        }
      }
    }
  }

  /**
   * @param {string} word any but the target
   * @returns {Hint | null} null at a dead end, where only an unlisted first word can lead
   */
  hint(word) {
    const options = this.dictionary.neighbours(word);
    while (this.layer.length > 0 && !options.some((option) => this.reached.has(option))) {
      this.advance();
    }
    const [best] = options
      .flatMap((option) => this.reached.get(option) || [])
      .sort((a, b) => a.steps - b.steps || a.unfamiliar - b.unfamiliar);
    return best ? {next: best.word, steps: best.steps + 1} : null;
  }
}
