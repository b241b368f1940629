import assert from "node:assert/strict";
import { trySerializedBot } from "../../../arbiter/trial/serialized_name.ts";

const BOT = { team: "ANN", name: "ANN", nameCandidates: ["MAIN", "OWLS", "LARKS", "WRENS"] };

/** Tries a bot that moves only under the name `answersTo`, and otherwise loses for `reason`. */
async function trialOf(answersTo, reason = "timeout") {
  const tried = [];
  const play = ({ players: [{ name }], signal, onEvent }) => {
    tried.push(name);
    if (name === answersTo) onEvent({ kind: "move" });
    return signal.aborted
      ? Promise.reject(signal.reason)
      : Promise.resolve({ result: { moves: [], reason } });
  };
  const profile = await trySerializedBot({ play }, BOT, {});
  return [profile.answersTo, profile.silence, tried.join(" ")];
}

Deno.test("a serialized bot that moves or crashes under its own name is started only once", async () => {
  assert.deepEqual(await trialOf("ANN"), [undefined, undefined, "ANN"]);
  assert.deepEqual(await trialOf("OWLS", "crash"), [undefined, undefined, "ANN"]);
});

Deno.test("a silent serialized bot is tried under three other names", async () => {
  assert.deepEqual(await trialOf("OWLS"), ["OWLS", undefined, "ANN MAIN OWLS LARKS"]);
  assert.deepEqual(await trialOf("WRENS"), [undefined, "ignores-turn", "ANN MAIN OWLS LARKS"]);
});
