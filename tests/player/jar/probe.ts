import assert from "node:assert/strict";
import { delimiter, join } from "node:path";
import { wordarena } from "../../helpers/binary.ts";
import { ROOT } from "../../helpers/files.ts";

/** Puts the questions to `Probe.java` in one JVM. Gives a function from a question to its answer. */
export async function probe(folder, questions) {
  const source = join(ROOT, "tests/player/jar/Probe.java");
  const [[jar]] = questions;
  const options = { cwd: folder, program: "javac" };
  const built = await wordarena(["-cp", jar, "-d", ".", source], options);
  assert.equal(built.code, 0, built.stderr);
  const lines = questions.map((question) => question.join(" "));
  const { stdout, stderr } = await wordarena([
    "-Xmx64m",
    "-cp",
    `.${delimiter}${jar}`,
    "wordarena.Probe",
  ], {
    ...options,
    program: "java",
    input: lines.join("\n"),
  });
  assert.equal(stderr, "");
  const answers = new Map(stdout.trimEnd().split("\n").map((answer, at) => [lines[at], answer]));
  return (...question) => answers.get(question.join(" "));
}
