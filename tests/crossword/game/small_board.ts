/** A board whose last entry is wholly uncovered by the two that cross it. */
const entry = (number, direction, row, column, cells, clue) => {
  return { number, direction, row, column, cells, answer: cells.join(""), clue };
};

export const BOARD = {
  title: "Small",
  width: 4,
  height: 2,
  entries: [
    entry(1, "across", 0, 0, [..."CAFÉ"], "Where to get an espresso"),
    entry(2, "across", 1, 0, ["O", "HEART"], "A cry from the soul"),
    entry(1, "down", 0, 0, [..."CO"], "Firm, briefly"),
  ],
};

/** The right guess for each entry. */
export const RIGHT = BOARD.entries.map(({ number, direction, answer }) => {
  return { number, direction, text: answer.toLowerCase() };
});

export const WRONG = { number: 1, direction: "down", text: "no" };
