import assert from "node:assert/strict";
import { start, wordarena } from "../../helpers/binary.ts";
import { writeFiles } from "../../helpers/files.ts";
import { hosting, PUZZLE } from "./hosting.ts";

const ASK = "Would you like to answer a question across (a) or down (d)?";

function assertInOrder(text, ...expected) {
  const lines = text.split("\n");
  expected.reduce((from, line) => {
    assert.ok(lines.includes(line, from), `no "${line}" after line ${from} of:\n${text}`);
    return lines.indexOf(line, from) + 1;
  }, 0);
}

Deno.test("one player on a pipe reads exactly the course's words, and so does the host", () =>
  hosting({}, async (server) => {
    const input = `\n${server.port}\n4\nmany\n1\nx\nA\n2\n1\nPLANET\na\r\nd\n1\nplane\nd\n1\npilot`;
    const { code, stdout, stderr } = await wordarena(["crossword", "client"], { input });
    const half = "\n1P  L  A  N  E  T\n _\n _\n _\n _\n\nDOWN\n1 One who flies\n";
    const clues = "ACROSS\n1 It orbits a star\nDOWN\n1 One who flies\n";
    const invalid = "That is not a valid option.";
    const transcript = [
      "Welcome to 201 Crossword!\nEnter the server hostname:\nEnter the server port:",
      ...Array(3).fill("How many players will there be?"),
      `The game is beginning.\n\n1_  _  _  _  _  _\n _\n _\n _\n _\n\n${clues}`,
      `${ASK}\n${invalid}\n${ASK}\nWhich number?\n${invalid}\nWhich number?`,
      `What is your guess for 1 across?\nThat is correct!\n${half}`,
      `${ASK}\n${invalid}\n${ASK}\nWhich number?`,
      `What is your guess for 1 down?\nThat is incorrect!\n${half}`,
      `${ASK}\nWhich number?\nWhat is your guess for 1 down?\nThat is correct!`,
      `\n1P  L  A  N  E  T\n I\n L\n O\n T\n\n${clues}`,
      "Final Score\nPlayer 1 – 2 correct answers.\nPlayer 1 is the winner.\n",
    ];
    assert.deepEqual([code, stdout, stderr], [0, transcript.join("\n"), ""]);
    await server.waitFor("Sending scores.\nWaiting for players...");
    const log = server.text.stdout;
    assertInOrder(log, "Connection from 127.0.0.1", "Number of players: 1", "Game can now begin.");
    assertInOrder(
      log,
      "Reading random game file.",
      "File read successfully.",
      "Sending game board.",
      "Player 1's turn.",
      'Player 1 guessed "PLANET" for 1 across.',
      "The game has concluded.",
    );
  }));

Deno.test("two players tie, and then three play on the same server", () =>
  hosting({}, async (server) => {
    const seat = async (...inputs) => {
      const clients = [];
      for (const input of inputs) {
        clients.push(server.client(input));
        await clients.at(-1).waitFor(/Waiting for player \d|The game is beginning/);
      }
      const results = await Promise.all(clients.map((client) => client.finish()));
      assert.deepEqual(results.map(({ code }) => code), inputs.map(() => 0));
      return results.map(({ stdout }) => stdout);
    };
    const [first, second] = await seat("2\na\n1\nplanet\nd\n1\nbird\n", "d\n1\npilot\n");
    assertInOrder(
      first,
      "Waiting for player 2.",
      "Player 2 has joined from 127.0.0.1.",
      "The game is beginning.",
      "That is incorrect!",
      "Player 2's turn.",
      "The game is a tie.",
    );
    assertInOrder(
      second,
      "There is a game waiting for you.",
      "Player 1 has already joined.",
      "Player 1's turn.",
      'Player 1 guessed "planet" for 1 across.',
      "That is correct.",
      'Player 1 guessed "bird" for 1 down.',
      "That is incorrect.",
      "The game is a tie.",
    );
    const three = await seat("3\na\n1\nmoon\n", "a\n1\nstar\n", "a\n1\nplanet\nd\n1\npilot\n");
    assertInOrder(three[2], "Player 1 has already joined.", "Player 2 has already joined.");
    const scores = [0, 0, 2].map((n, at) => `Player ${at + 1} – ${n} correct answers.\n`).join("");
    for (const text of three) assert.ok(text.endsWith(`${scores}Player 3 is the winner.\n`), text);
  }));

Deno.test("after a failed connection the client says why and asks for both again", () =>
  hosting({}, async (server) => {
    // The near end of a connection holds a port on which nothing listens.
    using holder = await Deno.connect({ hostname: "127.0.0.1", port: server.port });
    const input = `localhost\nhttp\nlocalhost\n${server.port}\n1\na\n1\nplanet\nd\n1\npilot\n`;
    const args = ["crossword", "client", "127.0.0.1", String(holder.localAddr.port)];
    const { code, stdout, stderr } = await wordarena(args, { input });
    assert.match(stderr, /cannot connect to 127\.0\.0\.1, port \d+: no server.*\n.*a port is a/);
    assert.equal(stdout.split("Enter the server hostname:\nEnter the server port:\n").length, 3);
    assert.equal(code, 0);
  }));

Deno.test("with no valid file the client is told, and a file added later is found", () =>
  hosting({ files: { "gamedata/bad.csv": "ACROSS\n1,two words,x\nDOWN\n" } }, async (server) => {
    const { code, stdout } = await server.client("1\n").finish();
    assert.deepEqual([code, stdout.split("\n").at(-2)], [1, "There are no valid game files."]);
    await server.waitFor(/bad\.csv:2/);
    writeFiles(server.folder, { "gamedata/good.csv": PUZZLE });
    await server.client("1\n").waitFor("It orbits a star");
  }));

Deno.test("the built-in puzzles come with a notice, by the seed, and never twice running", async () => {
  const runs = [[], []];
  for (const boards of runs) {
    await hosting({ files: {}, flags: ["--seed", "5"] }, async (server) => {
      await server.waitFor("built-in puzzles");
      while (boards.length < 2) {
        const [player] = await server.game("tcp");
        boards.push(JSON.parse(player.texts.find((text) => text.includes('"board"'))).board);
        await player.close();
      }
    });
  }
  assert.deepEqual(runs[0], runs[1]);
  assert.notEqual(runs[0][0].title, runs[0][1].title);
});

Deno.test("a port in use and a missing folder each get a clear message", () =>
  hosting({}, async ({ port }) => {
    const cases = [
      [["--port", port], 1, `port ${port} is in use`],
      [["--port", 0, "--web-port", port], 1, `port ${port} is in use`],
      [["--port", 0, "--gamedata", "nowhere"], 2, "nowhere: cannot read the folder"],
    ];
    for (const [flags, status, message] of cases) {
      await using second = start(["crossword", "server", ...flags.map(String)]);
      const { code, stdout, stderr } = await second.finish();
      assert.deepEqual([code, stdout, stderr.includes(message)], [status, "", true], stderr);
    }
  }));
