/** Cutting a stream of bytes into lines, in bounded memory. @module */

/** Gathers chunks, and gives each line once it is whole. */
export class LineSplitter {
  /** Set by a line past the limit, as soon as it is past. No line is given after that. */
  overflowed = false;
  readonly #decoder = new TextDecoder();
  #pieces: string[] = [];
  #bytes = 0;

  constructor(readonly maxBytes: number) {}

  /** The lines that this chunk completes, without their `\n` or `\r\n`. */
  push(chunk: Uint8Array): string[] {
    const lines: string[] = [];
    for (let start = 0; start < chunk.length && !this.overflowed;) {
      const end = chunk.indexOf(10, start);
      const piece = chunk.subarray(start, end < 0 ? chunk.length : end);
      this.#bytes += piece.length;
      this.overflowed = this.#bytes > this.maxBytes;
      if (this.overflowed) break;
      this.#pieces.push(this.#decoder.decode(piece, { stream: end < 0 }));
      if (end >= 0) lines.push(this.rest());
      start += piece.length + 1;
    }
    return lines;
  }

  /** Takes what has come since the last line end. */
  rest(): string {
    const line = this.#pieces.join("");
    this.#pieces = [];
    this.#bytes = 0;
    return line.endsWith("\r") ? line.slice(0, -1) : line;
  }
}
