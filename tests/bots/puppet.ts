/** Python bots that do exactly as a test says. */

/**
 * A bot that polls the whole file. `turn` is Python for each of its turns, and `start` runs before
 * the loop. They can use `put(text)`, `move()`, `me`, `path`, `fragment` and `turns`. `move()` plays
 * the next letter of `word`.
 */
export function puppet({ turn = "move()", start = "", word = "GHOSTS" } = {}) {
  const indented = (code) => code.split("\n").map((line) => `        ${line}`).join("\n");
  return `import os, subprocess, sys, time
path, me = sys.argv[1], os.environ["GHOST_TEAM"]
def put(text):
    with open(path, "ab", buffering=0) as file:
        file.write(text.encode())
def move():
    put("\\n" + me + ":" + "${word}"[len(fragment)])
turns = 0
${start}
while True:
    with open(path, encoding="utf-8") as file:
        lines = file.read().split()
    if "GAME_OVER" in lines:
        break
    if lines.count(me + ":TURN") > turns:
        turns += 1
        fragment = "".join(line[-1].upper() for line in lines if line[-2:-1] == ":")
${indented(turn)}
    time.sleep(0.004)
`;
}

/** A list in which GHOSTS is the sixth letter's loss: the second player's. */
export const WORDS = "ghosts\nghouls\nghat\nzebras\n";
