import assert from "node:assert/strict";
import { wordarena } from "../helpers/binary.ts";

Deno.test("--version prints a version", async () => {
  assert.match((await wordarena(["--version"])).stdout, /^\d+\.\d+\.\d+\n$/);
});

Deno.test("a wrong flag gets one message and exit status 2", async () => {
  const { code, stdout, stderr } = await wordarena(["--nonsense"]);
  assert.deepEqual([code, stdout, stderr], [2, "", "error: unknown option '--nonsense'\n"]);
});
