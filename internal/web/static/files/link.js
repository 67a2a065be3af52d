// Formats links, which docs/page.md specifies and internal/web/link parses. Formatting is done here
// so that the address stays current while rtg-play is stopped.

/** @import { GameData, Move } from "./api.js" */

const ITEM_LETTERS = "AaBbCcDdEeFfGgHhIiJjKkLlMmNnOoPpQqRrSsTtUuVvWwXxYyZz";

/** @param {Move[]} moves */
const formatMoves = (moves) =>
  moves.map(({ to, items }) => to + items.map((item) => ITEM_LETTERS[item]).join("")).join("");

/** @param {GameData} game */
export function formatLink({ part, elevator, pairs, moves, other, watch, debug }) {
  const fields = ["v=2"];
  if (part !== 1) fields.push(`part=${part}`);
  if (elevator !== 1) fields.push(`elevator=${elevator}`);
  // This is the puzzle's last field, so a link that is truncated after it has the whole puzzle.
  const pairList = pairs.map(({ element, generator, chip }) => `${encodeURIComponent(element)}:${generator}${chip}`);
  fields.push(`pairs=${pairList.join(",")}`);
  if (moves.length) fields.push(`moves=${formatMoves(moves)}`);
  if (other.length) fields.push(`other=${formatMoves(other)}`);
  if (watch !== null) fields.push(`watch=${watch}`);
  if (debug) fields.push("debug=1");
  return [...fields, "end"].join("&");
}
