// The data that `stepbase pack` puts in the page, and what the other scripts share.
// The page holds them as one script, in the order that query/CMakeLists.txt gives.
'use strict';

/**
 * A state is a board's spelling, such as "110/0#0", or a word.
 * @typedef {object} Puzzle
 * @property {string} source
 * @property {string} target
 * @property {number} steps the par
 * @property {string[]} path one shortest solution, with both ends
 * @property {number} [table] its place in `tables`; only boards with several kinds have one
 */

/**
 * Steps to one target: of all boards, or, where they are too many, of some.
 * @typedef {object} Table
 * @property {string} target
 * @property {string} [steps] by a board's rank: "A" is 0, "B" is 1, and "-" is out of reach
 * @property {Record<string, number>} [known] each but the target has a known neighbour nearer to it
 */

/**
 * @typedef {object} Pack
 * @property {string} title
 * @property {'board' | 'ladder'} puzzle
 * @property {'slide' | 'king' | 'knight' | 'graph' | 'change' | 'edit'} moves
 * @property {boolean} [decimal] whether the boards were typed with numbers past 9
 * @property {Puzzle[]} puzzles
 * @property {Table[]} [tables]
 * @property {[number, number][]} [links] of a graph, whose vertices count from 0
 * @property {string[]} [words]
 * @property {string[]} [familiar]
 * @property {string} [language] whose rules turn capitals to lower case
 */

/**
 * @typedef {object} Hint
 * @property {string} next the next state of a shortest solution
 * @property {number} steps to the target, with this one
 */

/**
 * What a view tells the game.
 * @typedef {object} Player
 * @property {(state: string, description: string) => void} move a legal move was made
 * @property {(reason: string) => void} refuse
 * @property {(news: string) => void} tell
 */

/**
 * One puzzle on the screen.
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {Element} goal a picture of the target
 * @property {string} advice how to make the first move
 * @property {string} lost why there is no hint, when there is none
 * @property {(state: string) => Hint | null} hint
 * @property {(trail: string[]) => void} show takes every state from the source on
 * @property {(next: string) => string} suggest points out a move, and puts it in words
 * @property {() => void} focus
 */

const RULES = {
  slide: 'Match the goal. A piece slides up, down, left or right to an empty cell.',
  king: 'Match the goal. A piece steps to any empty cell of the eight around it.',
  knight: 'Match the goal. A piece leaps like a chess knight to an empty cell.',
  graph: 'Match the goal. A piece moves along a line to an empty cell.',
  change: 'Reach the last word. Change one letter at a time, and make a word at each step.',
  edit: 'Reach the last word. Change, add or remove one letter at a time, always making a word.',
};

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
 * "1 move", "2 moves".
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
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

/** @typedef {{x: number, y: number}} Point */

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
