import assert from "node:assert/strict";
import {
  boardViewOf,
  isOver,
  judge,
  scoresOf,
  setPresent,
  startGame,
  winnersOf,
} from "../../../crossword/game/rules.ts";
import { BOARD, RIGHT, WRONG } from "./small_board.ts";

const play = (game, ...guesses) => guesses.reduce((g, guess) => judge(g, g.turn, guess).game, game);
const lettersOf = (game) => boardViewOf(game).entries.map(({ letters }) => letters);

Deno.test("a right answer in any case or Unicode form scores and keeps the turn", () => {
  const game = play(startGame(BOARD, 2), { ...RIGHT[0], text: "cAfe\u0301" });
  assert.deepEqual([scoresOf(game), game.turn], [[1, 0], 1]);
});

Deno.test("a wrong answer passes the turn round the table", () => {
  const turns = [1, 2, 3].map((n) => play(startGame(BOARD, 3), ...Array(n).fill(WRONG)).turn);
  assert.deepEqual(turns, [2, 3, 1]);
});

Deno.test("a guess out of turn, or at an entry that is not open, is refused", () => {
  const game = play(startGame(BOARD, 2), RIGHT[0]);
  assert.deepEqual(judge(game, 2, RIGHT[1]), { refused: "not-your-turn" });
  assert.deepEqual(judge(game, 1, RIGHT[0]), { refused: "not-open" });
  assert.deepEqual(judge(game, 1, { ...WRONG, number: 2 }), { refused: "not-open" });
});

Deno.test("a word that crossings have uncovered stays open until it is answered", () => {
  const game = play(startGame(BOARD, 1), RIGHT[0], RIGHT[1]);
  assert.deepEqual(lettersOf(game)[2], ["C", "O"]);
  assert.ok(!isOver(game));
  assert.ok(isOver(play(game, RIGHT[2])));
});

Deno.test("the view holds released letters only, and does not give a rebus cell away", () => {
  const game = play(startGame(BOARD, 1), RIGHT[2]);
  assert.deepEqual(lettersOf(game), [["C", null, null, null], ["O", null], ["C", "O"]]);
  assert.doesNotMatch(JSON.stringify(boardViewOf(game)), /CAF|É|HEART/);
});

Deno.test("the turn skips an absent player, and reaches them again once they are back", () => {
  const game = play(setPresent(startGame(BOARD, 3), 1, false), WRONG);
  assert.equal(game.turn, 2);
  assert.equal(play(game, WRONG, WRONG).turn, 2);
  assert.equal(setPresent(game, 1, true).turn, 2);
  assert.equal(play(setPresent(game, 1, true), WRONG, WRONG).turn, 1);
});

Deno.test("the best score wins, and equal best scores tie", () => {
  const start = startGame(BOARD, 3);
  assert.deepEqual(winnersOf(play(start, RIGHT[0], WRONG, RIGHT[1], RIGHT[2])), [2]);
  assert.deepEqual(winnersOf(play(start, RIGHT[0], WRONG, RIGHT[1], WRONG, RIGHT[2])), [1, 2, 3]);
});
