/** `deno task generate`. */
import { generateAll } from "./build/embed.ts";
import { runTask } from "./build/task.ts";

await runTask(generateAll);
