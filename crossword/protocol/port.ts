/** Apart from the messages, so that `--help` and the authoring commands need not load those. @module */

/** The course's port. */
export const DEFAULT_PORT = 3456;
