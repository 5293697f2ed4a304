// The words of a pack.

/** Stands for any one letter in the name of a family: c?t holds cat, cot and cut. */
const WILDCARD = '\n';

/** Phones type the second, and word lists have any of them. */
const APOSTROPHES = ['\'', '’', 'ʼ', '‘'];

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
    this.letters = new Set(pack.letters);
    this.longestLetter = [...this.letters].reduce((most, {length}) => Math.max(most, length), 1);
    /** @type {Map<string, string[]>} */
    this.families = new Map();
    /** @type {Map<number, string[][]>} by length, the words that are in no family yet */
    this.unfiled = new Map();
  }

  /**
   * By the pack's own letters, since versions of Unicode do not all divide words alike.
   * @param {string} word
   */
  lettersOf(word) {
    /** @type {string[]} */
    const letters = [];
    for (let rest = word; rest !== '';) {
      let letter = rest.slice(0, this.longestLetter);
      while (letter !== '' && !this.letters.has(letter)) {
        letter = letter.slice(0, -1);
      }
      const [first] = rest;
      if (letter === '' && letters.length > 0 && /\p{M}/u.test(first)) {
        letters[letters.length - 1] += first;
      } else {
        letters.push(letter || first);
      }
      rest = rest.slice((letter || first).length);
    }
    return letters;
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
    const word = lower.normalize();
    const forms = APOSTROPHES.filter((sign) => this.letters.has(sign)).map((sign) =>
      Array.from(word, (point) => (APOSTROPHES.includes(point) ? sign : point)).join(''));
    return [word, ...forms].find((form) => this.words.has(form)) || forms[0] || word;
  }

  /**
   * Why two words are not one step apart, or null if they are.
   * @param {string} last
   * @param {string} word
   */
  whyNoStep(last, word) {
    const [old, now] = [this.lettersOf(last), this.lettersOf(word)];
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
    return changes > 1
      ? `${quoted(word)} changes ${changes} letters of ${quoted(last)}; change just one.`
      : null;
  }

  /**
   * Sorts the words of one length into families, the first time that a hint needs them.
   * @param {number} length
   */
  fileWordsOf(length) {
    if (this.unfiled.size === 0) {
      for (const letters of Array.from(this.words, (word) => this.lettersOf(word))) {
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
    const letters = this.lettersOf(word);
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
