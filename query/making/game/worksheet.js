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
 * @param {Pack} pack
 * @param {Puzzle} puzzle
 * @returns {Exercise}
 */
function boardExercise(pack, puzzle) {
  const rules = new BoardRules(pack, puzzle);
  const artist = new BoardArtist(rules);
  // A cell's name must stay readable at a few millimetres to the cell.
  artist.type = 42;
  const cells = artist.width / CELL;
  const across = cells <= 4 ? 3 : cells <= 10 ? 2 : 1;
  const movesToALine = 12 / across;
  const lines = Math.min(Math.ceil(puzzle.steps / movesToALine), MOST_LINES);
  const start = artist.picture(puzzle.source, {named: true});
  const goal = artist.picture(puzzle.target, {named: false});
  const question = html('div', {},
    html('div', {class: 'pair'}, start, '→', goal),
    ...Array.from({length: lines}, () => html('div', {class: 'line'})));

  const moves = puzzle.path.slice(1).map((board, step) => {
    const {from, to} = moveBetween(puzzle.path[step], board);
    return html('span', {}, `${rules.nameOf(from)}–${rules.nameOf(to)}`);
  });
  return {across, question, answer: moves.flatMap((move) => [move, ' '])};
}

/**
 * @param {Pack} pack
 * @param {Puzzle} puzzle
 * @returns {Exercise}
 */
function ladderExercise(pack, {path, steps}) {
  const rows = path.map((word, step) => {
    const given = step === 0 || step === steps;
    // Boxes for the letters would give away the lengths of the words, where those can change.
    const boxes = pack.moves === 'edit' ? [word] : lettersOf(word);
    return html('div', {class: given ? 'row given' : 'row', dir: 'auto'},
      ...boxes.map((text) => html('span', {}, given ? text : '')));
  });
  const height = Math.min(rows.length, ROWS_TO_A_COLUMN);
  const style = `--rows: ${height}; --letters: ${mostLetters(path)}`;
  return {
    question: html('div', {class: 'rows', style}, ...rows),
    answer: path.flatMap((word, step) => [step ? ' → ' : '', html('bdi', {}, word)]),
  };
}

/** @param {Pack} pack */
function worksheetOf(pack) {
  const isBoard = pack.puzzle === 'board';
  const exercises = pack.puzzles.map((puzzle) =>
    (isBoard ? boardExercise(pack, puzzle) : ladderExercise(pack, puzzle)));
  const example = pack.moves === 'graph' ? 'a–b' : 'a1–b1';
  const notation = isBoard ? ` The goal is on the right. Write moves like this: ${example}.` : '';

  const sheet = html('section', {class: 'sheet'},
    html('p', {class: 'name'}, 'Name'),
    html('h1', {}, html('bdi', {}, pack.title)),
    html('p', {}, `${RULES[pack.moves]}${notation} Par is the fewest moves that will do.`));
  const answers = html('div', {class: 'answers'});
  exercises.forEach(({across, question, answer}, index) => {
    const [number, par] = [String(index + 1), pack.puzzles[index].steps];
    const style = across ? `width: ${99.9 / across}%` : '';
    const heading = html('h3', {}, number, html('small', {}, ` par ${par}`));
    sheet.append(html('div', {class: 'exercise', style}, heading, question));
    answers.append(html('p', {}, html('b', {}, number), ' ', ...(par ? answer : ['No moves.'])));
  });
  const key = html('section', {class: 'key'},
    html('h1', {}, 'Answer key: ', html('bdi', {}, pack.title)),
    html('p', {}, 'One shortest solution of each puzzle. Others may be just as short.'),
    answers);
  return [sheet, key];
}
