/** `deno task setup`. */
import { runTask } from "./build/task.ts";
import { installTestTools } from "./build/test_tools.ts";

await runTask(installTestTools);
