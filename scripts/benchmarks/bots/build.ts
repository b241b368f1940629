/** Building the bots that benchmarks and tests play with. @module */
import { basename, join } from "node:path";
import { zipSync } from "fflate";
import { ROOT, run } from "../../build/project.ts";

/** Compiles one Java source file into `folder`, and gives the bytes of a runnable jar. */
export async function buildJar(source: string, folder: string): Promise<Uint8Array> {
  const main = basename(source, ".java");
  await run(["javac", "-J-XX:TieredStopAtLevel=1", "-d", folder, join(ROOT, source)]);
  const compiled = join(folder, `${main}.class`);
  const jar = zipSync({
    "META-INF/MANIFEST.MF": new TextEncoder().encode(`Main-Class: ${main}\n`),
    [`${main}.class`]: Deno.readFileSync(compiled),
  });
  Deno.removeSync(compiled);
  return jar;
}

/** Compiles the native bot that answers at once. */
export async function buildInstantBot(output: string): Promise<void> {
  await run(["cc", "-O2", "-o", output, join(ROOT, "scripts/benchmarks/bots/instant.c")]);
}
