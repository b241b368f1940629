/** The strengths at which our player plays, from the strongest down: `builtin:NAME`. */
export const LEVELS = ["perfect", "strong", "casual", "random"] as const;

/** A strength of our player. */
export type Level = typeof LEVELS[number];

/** Whether text names a level. */
export function isLevel(text: string): text is Level {
  return LEVELS.some((level) => level === text);
}
