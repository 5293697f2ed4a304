// What the page's scripts share. The page holds them as one script, after those of engine/, in the
// order that query/CMakeLists.txt gives.

/**
 * What a view tells the game.
 * @typedef {object} Player
 * @property {(states: string[], description: string) => void} move legal moves were made
 * @property {(reason: string) => void} refuse
 * @property {(news: string) => void} tell
 */

/**
 * One puzzle on the screen.
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {Element} goal a picture of the target
 * @property {string} advice how to make the first move
 * @property {string} keys how to play by keyboard
 * @property {(trail: string[]) => void} show takes every state from the source on
 * @property {(next: string) => string} suggest points out a move, and puts it in words
 * @property {() => void} focus
 */

/** @type {Record<string, string>} */
const RULES = {
  slide: 'Match the goal. A piece slides up, down, left or right to an empty cell.',
  king: 'Match the goal. A piece steps to any empty cell of the eight around it.',
  knight: 'Match the goal. A piece leaps like a chess knight to an empty cell.',
  graph: 'Match the goal. A piece moves along a line to an empty cell.',
  change: 'Reach the last word. Change one letter at a time, and make a word at each step.',
  edit: 'Reach the last word. Change, add or remove one letter at a time, always making a word.',
};

/** @type {Record<string, string>} */
const METRICS = {
  cell: 'Each cell that a piece slides is one move.',
  line: 'A straight slide of any length is one move.',
  piece: 'A slide by any path is one move.',
};

/**
 * The aim and the rule, in a sentence or two.
 * @param {Level} level
 * @param {string} moves the pack's
 */
function ruleOf(level, moves) {
  if (level instanceof LadderLevel) {
    return RULES[moves];
  }
  const {rules} = level;
  const wildcards = rules.goal.includes(EMPTY)
    ? ' A cell marked × must end up empty, and one marked ? may hold anything.'
    : ' A cell marked ? may hold anything.';
  const marks = rules.hasWildcards ? wildcards : '';
  if (rules instanceof TileRules) {
    return RULES[moves] + marks;
  }
  const exit = exitOf(rules);
  return exit
    ? `Slide ${rules.hasCars ? 'car' : 'block'} ${exit.kind} to the exit. ${METRICS[rules.metric]}`
    : `Match the goal. ${METRICS[rules.metric]}${marks}`;
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Strings among the children become text, never markup.
 * @template {Element} E
 * @param {E} element
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * The first place at which two sequences differ, or the length of `a`.
 * @param {ArrayLike<string>} a
 * @param {ArrayLike<string>} b
 */
function firstDifference(a, b) {
  let place = 0;
  while (place < a.length && a[place] === b[place]) {
    place++;
  }
  return place;
}

/** @type {Map<string, Point>} */
const ARROW_KEYS = new Map([
  ['ArrowLeft', {x: -1, y: 0}],
  ['ArrowRight', {x: 1, y: 0}],
  ['ArrowUp', {x: 0, y: -1}],
  ['ArrowDown', {x: 0, y: 1}],
]);

/**
 * Keys with Alt, Ctrl or Command are the browser's.
 * @param {KeyboardEvent} event
 */
function isChord(event) {
  return event.altKey || event.ctrlKey || event.metaKey;
}

/**
 * Makes `chosen` the only stop of the Tab key among `elements`; arrow keys reach the others.
 * @param {HTMLElement[]} elements
 * @param {number} chosen
 */
function setTabStop(elements, chosen) {
  elements.forEach((element, index) => {
    element.tabIndex = index === chosen ? 0 : -1;
  });
}

/**
 * A shake of the head.
 * @param {Element} element
 */
function shake(element) {
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) {
    element.animate({translate: ['0', '-6px', '6px', '-4px', '0']}, 260);
  }
}
