/**
 * npm libraries expect `Buffer` and `process` as globals, which the runtime of the offline build
 * does not have. Loading them costs about 25 ms, so the bot's quick start leaves this module out.
 *
 * @module
 */
import { Buffer } from "node:buffer";
import process from "node:process";

for (const [name, value] of Object.entries({ Buffer, process })) {
  if (!(name in globalThis)) Object.assign(globalThis, { [name]: value });
}
