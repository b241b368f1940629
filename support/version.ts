import config from "../deno.json" with { type: "json" };

/** This release's number. */
export const VERSION: string = config.version;
