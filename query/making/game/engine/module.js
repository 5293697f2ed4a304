/**
 * The levels of a document that `stepbase pack` wrote as JSON.
 *
 *   const [level] = openPack(JSON.parse(text));
 *   const {next, steps, exact} = await level.hint(level.source);
 *
 * @param {Pack} pack
 */
export function openPack(pack) {
  return levelsOf(pack);
}
