/** @typedef {BoardLevel | LadderLevel} Level */

/**
 * One for each puzzle. They share what they work out.
 * @param {Pack} pack
 * @returns {Level[]}
 */
function levelsOf(pack) {
  if (pack.puzzle === 'ladder') {
    const dictionary = new Dictionary(pack);
    return pack.puzzles.map((puzzle) => new LadderLevel(dictionary, puzzle));
  }
  const spaces = new LastSpace();
  return pack.puzzles.map((puzzle) => new BoardLevel(pack, puzzle, spaces));
}
