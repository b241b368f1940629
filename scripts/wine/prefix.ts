/** A Wine prefix with Windows builds of Deno, Python and Java. It is made once, in `.cache`. @module */
import { Buffer } from "node:buffer";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { runError } from "../../support/errors.ts";
import { statOf } from "../../support/files.ts";
import { note } from "../../support/terminal.ts";
import { sleep } from "../../support/time.ts";
import { attempt, ROOT, run } from "../build/project.ts";

const PREFIX = join(ROOT, ".cache", "wine");

/** The folder that Windows programs see as `C:`. */
export const DRIVE: string = join(PREFIX, "drive_c");

/** Three small C programs, which make up for what Wine 8 lacks. They are kept outside the project. */
const SOURCES = join(ROOT, "..", "shared", "wine");

const COMPILER = "x86_64-w64-mingw32-gcc";

/** Windows programs' environment. Nothing in it names another prefix than ours. */
export const WINE_ENV: Readonly<Record<string, string>> = {
  WINEPREFIX: PREFIX,
  WINEARCH: "win64",
  WINEDEBUG: "-all",
  WINEDLLOVERRIDES: "mscoree,mshtml,winedbg.exe=;taskkill.exe=n",
  WINEPATH: "C:\\wa;C:\\deno;C:\\conda;C:\\conda\\Library\\lib\\jvm\\bin;C:\\conda\\Library\\bin",
  LC_ALL: "C.UTF-8",
};

/** Runs a command whose output is not kept: Wine's services would hold a pipe open for ever. */
async function runDetached(...command: string[]): Promise<void> {
  const [program, ...args] = command;
  const options = { args, env: WINE_ENV, stdin: "null", stdout: "null", stderr: "null" } as const;
  const { success } = await new Deno.Command(program, options).spawn().status;
  if (!success) throw runError(`${command.join(" ")} failed.`);
}

/**
 * Makes what the prefix lacks, runs `work`, and then ends the prefix's processes.
 *
 * @throws {Failure} If a program or a source file that it needs is absent.
 */
export async function withWine<T>(work: () => Promise<T>): Promise<T> {
  await requireTools();
  Deno.mkdirSync(PREFIX, { recursive: true });
  await runDetached("wineserver", "--persistent");
  // Ctrl-C ends the program that is running, and this one must live to end the rest.
  Deno.addSignalListener("SIGINT", () => {});
  try {
    await once("windows", setUpWindows);
    await once(`deno-${Deno.version.deno}`, installDeno);
    await once("runtimes", installRuntimes);
    // The first program starts Wine's services, which would otherwise inherit a test's pipe.
    await runDetached("wine", "java", "-version");
    await keepDesktopOpen();
    return await work();
  } finally {
    await runDetached("wineserver", "--kill");
  }
}

/**
 * Java starts Wine's desktop process if there is none, and that holds Java's pipes for as long as any
 * program uses the desktop, so their reader hangs. This one starts it with no pipe, until Wine is ended.
 */
async function keepDesktopOpen(): Promise<void> {
  const code = "import ctypes, time; ctypes.windll.user32.GetDesktopWindow(); " +
    "open('C:/desktop.ready', 'w').close(); time.sleep(86400)";
  const ready = join(DRIVE, "desktop.ready");
  rmSync(ready, { force: true });
  let hasEnded = false;
  runDetached("wine", "python", "-c", code).catch(() => {}).finally(() => hasEnded = true);
  while (!statOf(ready)) {
    if (hasEnded) throw runError("Python did not start under Wine.");
    await sleep(50);
  }
}

async function requireTools(): Promise<void> {
  const absent = ["launch.c", "prng.c", "taskkill.c"].filter((name) =>
    !statOf(join(SOURCES, name))
  );
  if (absent.length > 0) {
    throw runError(`${SOURCES} lacks ${absent.join(", ")}, so no test was run.`);
  }
  for (const program of ["wine", COMPILER, "npm", "micromamba"]) {
    if ((await attempt([program, "--version"], { env: WINE_ENV })).ok) continue;
    throw runError(
      `${program} is not installed. This task needs npm, micromamba, and Debian's wine, wine64 ` +
        "and gcc-mingw-w64-x86-64-win32.",
    );
  }
}

async function once(name: string, step: () => Promise<void>): Promise<void> {
  const marker = join(PREFIX, `${name}.done`);
  if (statOf(marker)) return;
  note(`Setting up Wine: ${name}...`);
  await step();
  Deno.writeTextFileSync(marker, "");
}

async function setUpWindows(): Promise<void> {
  await runDetached("wine", "winecfg", "-v", "win10");
  const compile = (source: string, output: string, ...flags: string[]): Promise<string> =>
    run([COMPILER, join(SOURCES, source), "-o", join(DRIVE, output), ...flags]);
  Deno.mkdirSync(join(DRIVE, "wa"), { recursive: true });
  await compile("prng.c", "windows/system32/bcryptprimitives.dll", "-shared", "-ladvapi32");
  await compile("taskkill.c", "windows/system32/taskkill.exe");
  await compile("launch.c", "wa/wordarena.exe", "-municode");
}

async function installDeno(): Promise<void> {
  const cwd = join(DRIVE, "deno");
  Deno.mkdirSync(cwd, { recursive: true });
  const archive = await run(["npm", "pack", `@deno/win32-x64@${Deno.version.deno}`], { cwd });
  await run(["tar", "-xzf", archive.trim(), "--strip-components=1"], { cwd });
  // V8 dies in Wine 8's VirtualAlloc2, and does without it if it cannot find it.
  const program = Buffer.from(Deno.readFileSync(join(cwd, "deno.exe")));
  for (let at; (at = program.indexOf("VirtualAlloc2", at)) >= 0;) {
    program.write("VirtualAllocX", at);
  }
  Deno.writeFileSync(join(cwd, "deno.exe"), program);
}

async function installRuntimes(): Promise<void> {
  await run([
    ...["micromamba", "create", "--yes", "--quiet", "--prefix", join(DRIVE, "conda")],
    ...["--override-channels", "--channel", "conda-forge", "--platform", "win-64"],
    ...["python=3.12", "openjdk=17.0.18"],
  ]);
}
