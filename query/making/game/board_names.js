// What cells, pieces and moves are called.

/**
 * a to z, then aa, ab...
 * @param {number} index
 * @returns {string}
 */
function lettered(index) {
  const letter = String.fromCharCode('a'.charCodeAt(0) + (index % 26));
  return index < 26 ? letter : lettered(Math.floor(index / 26) - 1) + letter;
}

/**
 * As `stepbase check` reads it: "b3" is in the second column and the third row. A graph's cells
 * have letters alone.
 * @param {Grid} grid
 * @param {number} cell
 */
function codeOf({pack, width}, cell) {
  return lettered(cell % width) + (pack.links ? '' : Math.floor(cell / width) + 1);
}

/**
 * @param {Grid} grid
 * @param {number} cell
 */
function nameOf(grid, cell) {
  return grid.pack.names ? grid.pack.names[cell] : codeOf(grid, cell);
}

/**
 * What is written on a piece: nothing where all are alike, and 10 for an A that follows 1 to 9.
 * @param {Grid} grid
 * @param {string} kind
 */
function labelOf(grid, kind) {
  if (grid instanceof BlockRules) {
    return kind;
  }
  if (grid.kinds.length === 1) {
    return '';
  }
  return grid.pack.decimal || grid.kinds[8] === '9' ? String(parseInt(kind, 36)) : kind;
}

/**
 * As `stepbase check` reads it: "a1–b1", or for a car "B+2".
 * @param {Grid} grid
 * @param {string[]} cells before it
 * @param {Move} move
 */
function notationOf(grid, cells, move) {
  if (grid instanceof BlockRules && grid.hasCars) {
    const {x, y} = grid.leapOf(move);
    return `${cells[move.from]}${x + y > 0 ? '+' : ''}${x + y}`;
  }
  return `${codeOf(grid, move.from)}–${codeOf(grid, move.to)}`;
}

/**
 * If the target asks for just one piece, and at the edge: where that piece would leave the board.
 * @param {BlockRules} rules
 */
function exitOf(rules) {
  const [kind, other] = new Set(rules.goal.filter(isPiece));
  if (!kind || other || rules.goal.includes(EMPTY) || !rules.hasWildcards) {
    return null;
  }
  const exits = rules.shapes[kind].ways.map((way) => ({
    kind,
    way,
    cells: [...rules.goal.keys()].filter((cell) =>
      rules.goal[cell] === kind && rules.beyond(cell, way) === null),
  }));
  return exits.find(({cells}) => cells.length > 0) || null;
}
