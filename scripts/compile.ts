/** `deno task compile`. */
import { relative } from "node:path";
import { note } from "../support/terminal.ts";
import { BINARY, buildBinary } from "./build/binary.ts";
import { runTask } from "./build/task.ts";

await runTask(async () => {
  await buildBinary();
  note(`${relative(Deno.cwd(), BINARY)} is ready.`);
});
