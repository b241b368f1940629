/**
 * Wordarena from source, which answers each write to its standard input with the size of its live
 * heap on standard error. It needs `--v8-flags=--expose-gc`.
 */
import { note } from "../../support/terminal.ts";

declare function gc(): void;

Deno.stdin.readable.pipeTo(
  new WritableStream({
    write(): void {
      gc();
      note(String(Deno.memoryUsage().heapUsed));
    },
  }),
);
await import("../../main.ts");
