/**
 * Compiling. The source is bundled in chunks, so that a subcommand still loads only its own code.
 * `deno compile` must then download its runtime. Where it cannot, conda-forge's Deno 1.41, which
 * can serve as its own runtime, compiles the same bundle.
 *
 * @module
 */
import { dirname, join } from "node:path";
import { runError } from "../../support/errors.ts";
import { statOf } from "../../support/files.ts";
import { note } from "../../support/terminal.ts";
import { VERSION } from "../../support/version.ts";
import { generateAll } from "./embed.ts";
import { AREAS, attempt, type Outcome, ROOT, run } from "./project.ts";
import { whenChanged } from "./stamp.ts";

const NAME = Deno.build.os === "windows" ? "dist/wordarena.exe" : "dist/wordarena";

/** Where this machine's binary is written. */
export const BINARY: string = join(ROOT, NAME);

const OFFLINE_DENO = join(ROOT, ".cache", "deno-1.41");
const COMPILE = ["compile", "--no-config", "--no-check", "--allow-all"];

/** Brings {@link BINARY} up to date, and proves that it runs. */
export async function buildBinary(): Promise<void> {
  await generateAll();
  const inputs = [...AREAS, "generated", "main.ts", "deno.json", "deno.lock", "scripts/build"];
  await whenChanged(inputs, [NAME], async () => {
    await compileProgram(await bundle(), BINARY);
    const version = (await run([BINARY, "--version"])).trim();
    if (version !== VERSION) throw runError(`${NAME} says "${version}", not its version.`);
  });
}

/** Bundles the product, and gives the path of its entry module. */
export async function bundle(): Promise<string> {
  const folder = join(ROOT, ".cache", "bundle");
  if (statOf(folder)) Deno.removeSync(folder, { recursive: true });
  const flags = ["--quiet", "--minify", "--code-splitting", "--outdir", folder];
  await run([Deno.execPath(), "bundle", ...flags, "main.ts"]);
  return join(folder, "main.js");
}

/** Compiles a module that needs no packages with Deno 2, for this machine or for `target`. */
export function compileWithDeno2(entry: string, output: string, target?: string): Promise<Outcome> {
  const flags = [
    ...target ? ["--target", target] : [],
    "--node-modules-dir=none",
    "--output",
    output,
  ];
  return attempt([Deno.execPath(), ...COMPILE, ...flags, entry], { cwd: dirname(entry) });
}

/** Compiles a module that needs no packages for this machine, by whichever route works. */
export async function compileProgram(entry: string, output: string): Promise<void> {
  Deno.mkdirSync(dirname(output), { recursive: true });
  const normal = await compileWithDeno2(entry, output);
  if (normal.ok) return;
  if (!normal.stderr.includes("denort")) throw runError(`deno compile failed.\n${normal.stderr}`);
  note("Deno's runtime could not be downloaded; compiling with conda-forge's Deno 1.41 instead.");
  const deno = await offlineDeno();
  await run([deno, ...COMPILE, "--output", output, entry], {
    cwd: dirname(entry),
    env: { DENORT_BIN: deno, DENO_DIR: join(OFFLINE_DENO, "cache"), DENO_NO_PACKAGE_JSON: "1" },
  });
}

async function offlineDeno(): Promise<string> {
  const deno = join(OFFLINE_DENO, "bin", "deno");
  if (statOf(deno)) return deno;
  const create = ["create", "--yes", "--quiet", "--prefix", OFFLINE_DENO];
  const channel = ["--override-channels", "--channel", "conda-forge"];
  const { ok, stderr } = await attempt(["micromamba", ...create, ...channel, "deno=1.41.0"]);
  if (ok) return deno;
  throw runError(`cannot compile: connect to the internet, or install micromamba.\n${stderr}`);
}
