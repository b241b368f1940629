/** What the course's arbiters make of a jar's file name. @module */
import { normalName } from "../../ghost/protocol.ts";

/** The team's name in GhostApp.jar, which removes ".jar" as a regular expression. */
export function courseName(fileName: string): string {
  return normalName(fileName.replace(/.jar/g, ""));
}

/** Why no arbiter of the course could play a jar of this name, as a clause. */
export function nameFault(fileName: string): string | undefined {
  if (!fileName.endsWith(".jar")) return 'the course\'s arbiters need a name that ends in ".jar"';
  const name = courseName(fileName);
  if (name === "") return "the team would have no name";
  return name.includes(":") ? "a team's name cannot hold a colon" : undefined;
}

/** What can go wrong with a name that some arbiter can play. */
export function nameWarnings(fileName: string): string[] {
  const name = courseName(fileName);
  const plain = normalName(fileName.slice(0, -".jar".length));
  const risks: [boolean, string][] = [
    [name.includes("TURN"), 'GhostApp.jar breaks on a name that holds "turn"'],
    [/\s/.test(fileName), "SGhostApp.jar refuses a name that holds a space"],
    [/[^ -~]/.test(fileName), "Java may fail to open a name with letters outside ASCII"],
    [name !== plain, `the course's arbiters cut "jar" out of a name, and will say ${name}`],
  ];
  return risks.filter(([applies]) => applies).map(([, risk]) => `${risk}. Rename the jar.`);
}
