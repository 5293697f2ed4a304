// What the page prints: every puzzle with room to solve it, then an answer key.

/** Past this many rows a ladder goes on in another column, so that it fits a page. */
const ROWS_TO_A_COLUMN = 28;

/** Past this many lines for moves, the back of the sheet must serve. */
const MOST_LINES = 16;

/**
 * A puzzle on paper.
 * @typedef {object} Exercise
 * @property {number} [across] how many share the width of a page; else as many as fit
 * @property {HTMLElement} question
 * @property {(Node | string)[]} answer
 */

/**
 * @param {BoardLevel} level
 * @returns {Exercise}
 */
function boardExercise(level) {
  const {rules, path} = level;
  const artist = artistFor(rules);
  artist.isOnPaper = true;
  const cells = artist.width / CELL;
  const across = cells <= 4 ? 3 : cells <= 10 ? 2 : 1;
  const movesToALine = 12 / across;
  const lines = Math.min(Math.ceil(level.steps / movesToALine), MOST_LINES);
  const start = artist.picture(level.source, {named: true});
  const goal = artist.picture(level.target, {named: false});
  const question = html('div', {},
    html('div', {class: 'pair'}, start, '→', goal),
    ...Array.from({length: lines}, () => html('div', {class: 'line'})));

  const moves = path.slice(1).map((board, step) => {
    const move = /** @type {Move} */ (level.moveBetween(path[step], board));
    return html('span', {}, notationOf(rules, cellsOf(path[step]), move));
  });
  return {across, question, answer: moves.flatMap((move) => [move, ' '])};
}

/**
 * @param {LadderLevel} level
 * @returns {Exercise}
 */
function ladderExercise(level) {
  const {path, steps} = level;
  const columns = Math.ceil(path.length / ROWS_TO_A_COLUMN);
  const height = Math.ceil(path.length / columns);
  const rows = path.map((word, step) => {
    const given = step === 0 || step === steps;
    // Boxes for the letters would give away the lengths of the words, where those can change.
    const boxes = level.dictionary.edits ? [word] : level.letters(word);
    const row = html('div', {class: given ? 'row given' : 'row', dir: 'auto'},
      ...boxes.map((text) => html('span', {}, given ? text : '')));
    return columns > 1 ? html('div', {class: 'numbered'}, html('small', {}, `${step}`), row) : row;
  });
  const style = `--letters: ${mostLetters(level, path)}`;
  return {
    question: html('div', {class: 'rows', style}, ...Array.from({length: columns}, (_, column) => {
      const end = (column + 1) * height;
      const sign = end <= steps ? [html('small', {class: 'more'}, `continues at ${end} ↗`)] : [];
      return html('div', {}, ...rows.slice(end - height, end), ...sign);
    })),
    answer: path.flatMap((word, step) => [step ? ' → ' : '', html('bdi', {}, word)]),
  };
}

/**
 * How to write a move, by one that the rule allows.
 * @param {Grid} grid
 */
function notationAdvice(grid) {
  const {moves, links} = grid.pack;
  if (grid instanceof BlockRules && grid.hasCars) {
    return 'A car slides along its length. Write B+1 for B going a cell right or down, or B-1.';
  }
  if (grid instanceof BlockRules) {
    return 'Write a move by any one cell of the block, like this: a1–b1.';
  }
  const example = links
    ? links[0].map(lettered).join('–')
    : {king: 'a1–b2', knight: 'a1–b3'}[moves] || 'a1–b1';
  return `Write moves like this: ${example}.`;
}

/**
 * @param {Pack} pack
 * @param {Level[]} levels
 */
function worksheetOf(pack, levels) {
  const [first] = levels;
  const rules = new Set(levels.map((level) => ruleOf(level, pack.moves)));
  const notation = first instanceof BoardLevel
    ? ` The goal is on the right. ${notationAdvice(first.rules)}`
    : '';
  const rule = [...rules].reduce((one, other) =>
    (other.length > one.length ? other : one).replace(/^[^.]*/, 'Match the goal'));

  const sheet = html('section', {class: 'sheet'},
    html('p', {class: 'name'}, 'Name'),
    html('h1', {}, html('bdi', {}, pack.title)),
    html('p', {}, `${rule}${notation} Par is the fewest moves that will do.`));
  const answers = html('div', {class: 'answers'});
  levels.forEach((level, index) => {
    const {across, question, answer} =
      level instanceof BoardLevel ? boardExercise(level) : ladderExercise(level);
    const number = String(index + 1);
    const style = across ? `width: ${99.9 / across}%` : '';
    const heading = html('h3', {}, number, html('small', {}, ` par ${level.steps}`));
    sheet.append(html('div', {class: 'exercise', style}, heading, question));
    answers.append(html('p', {}, html('b', {}, number), ' ', ...answer));
  });
  const key = html('section', {class: 'key'},
    html('h1', {}, 'Answer key: ', html('bdi', {}, pack.title)),
    html('p', {}, 'One shortest solution of each puzzle. Others may be just as short.'),
    answers);
  return [sheet, key];
}
