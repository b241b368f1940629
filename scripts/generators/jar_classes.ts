/** Compiles the jar's Java shell, and embeds its classes by their paths in the jar. @module */
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { runError } from "../../support/errors.ts";
import { statOf } from "../../support/files.ts";
import { warn } from "../../support/terminal.ts";
import { embed } from "../build/embed.ts";
import { attempt, filesUnder, ROOT } from "../build/project.ts";
import { whenChanged } from "../build/stamp.ts";

const SOURCE = "player/jar/java";
const CLASSES = ".cache/jar_classes";

/** Without a JDK no classes are embedded, and all but `wordarena jar` still works. */
export function generate(): Promise<void> {
  const inputs = [SOURCE, "scripts/generators/jar_classes.ts"];
  return whenChanged(inputs, ["generated/jar_classes.ts"], async () => {
    // This also rules out macOS's stub, and Java 8's own compiler, which has no --release.
    const hasJdk = (await attempt(["javac", "--release", "8", "-version"])).ok;
    if (!hasJdk) warn("no JDK 9 or later was found, so this build cannot write a contest jar.");
    embed("jar_classes", { classes: hasJdk ? await compile() : {} });
    return hasJdk;
  });
}

async function compile(): Promise<Record<string, string>> {
  const folder = join(ROOT, CLASSES);
  if (statOf(folder)) Deno.removeSync(folder, { recursive: true });
  Deno.mkdirSync(folder, { recursive: true });
  const flags = ["--release", "8", "-encoding", "UTF-8", "-d", CLASSES];
  const sources = filesUnder(SOURCE).filter((file) => file.endsWith(".java"));
  const { ok, stdout, stderr } = await attempt(["javac", ...flags, ...sources]);
  if (!ok) throw runError(`javac failed.\n${stdout}${stderr}`.trimEnd());
  return Object.fromEntries(
    filesUnder(CLASSES).map((file) => [
      file.slice(CLASSES.length + 1),
      Buffer.from(Deno.readFileSync(join(ROOT, file))).toString("base64"),
    ]),
  );
}
