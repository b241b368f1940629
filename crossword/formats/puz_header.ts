/**
 * The frame of an Across Lite `.puz` file: a header, the solution and the player's grid at a byte a
 * cell, texts that each end in a zero, then named sections. Numbers are little-endian.
 *
 * @module
 */

/** What marks the header. */
export const MAGIC = "ACROSS&DOWN\0";

/** Where each field is, from the start of the header. */
export const AT = {
  fileSum: 0x00,
  magic: 0x02,
  sizesSum: 0x0e,
  maskedSums: 0x10,
  version: 0x18,
  width: 0x2c,
  height: 0x2d,
  clueCount: 0x2e,
  kind: 0x30,
  lock: 0x32,
  end: 0x34,
} as const;

/** The bit of a `GEXT` cell that asks for a circle. */
export const CIRCLED = 0x80;

/** The format's checksum, over parts in turn. */
export function checksum(...parts: readonly Uint8Array[]): number {
  let sum = 0;
  for (const part of parts) {
    for (const byte of part) sum = ((sum >> 1 | (sum & 1) << 15) + byte) & 0xffff;
  }
  return sum;
}

/** The sums of the sizes, solution, player's grid and texts: low bytes, then high, under a mask. */
export function maskSums(sums: readonly number[]): Uint8Array {
  return Uint8Array.from(
    [..."ICHEATED"],
    (mask, at) => mask.charCodeAt(0) ^ (at < 4 ? sums[at] : sums[at - 4] >> 8),
  );
}

/** A byte for each character. Characters must be below 256. */
export function latin1(text: string): Uint8Array {
  return Uint8Array.from([...text], (char) => char.charCodeAt(0));
}
