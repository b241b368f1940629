/**
 * Questions and answers on standard input and output. A pipe's lines are taken one for each
 * question, however early they come. On a terminal the answer is typed beside its question, and
 * news that arrives meanwhile is printed above a fresh copy of it.
 *
 * @module
 */
import { isTerminal, painter, say, write } from "../../support/terminal.ts";
import { LineSplitter } from "../protocol/lines.ts";

const MAX_LINE_BYTES = 64 * 1024;

/** The player's keyboard, or the pipe that stands in for it. */
export class Console {
  /** Whether a person is typing, and sees what they type. */
  readonly isInteractive: boolean = Deno.stdin.isTerminal() && isTerminal("stdout");
  /** While set, what a person types is answered with this and thrown away. */
  busyNotice?: string;
  /** Called when input has ended and more is wanted, or when a person presses Ctrl-D. */
  onEnd: (cause: string) => void = () => {};
  readonly #splitter = new LineSplitter(MAX_LINE_BYTES);
  #lines: string[] = [];
  #question?: { readonly text: string; readonly answer: (line: string) => void };
  #isReading = false;
  #hasEnded = false;

  /** Asks, and gives the trimmed answer. A question that is withdrawn never settles. */
  ask(text: string): Promise<string> {
    this.withdraw();
    return new Promise((answer) => {
      this.#question = { text, answer };
      this.#prompt();
      this.#deliver();
    });
  }

  /** Takes back the open question, if there is one. */
  withdraw(): void {
    if (this.#question && this.isInteractive) say();
    this.#question = undefined;
  }

  /** Prints text, which must be printable already. */
  tell(text: string): void {
    const interrupts = this.#question && this.isInteractive;
    say(interrupts ? `\n${text}` : text);
    if (interrupts) this.#prompt();
  }

  /** Reads on. A terminal is read all the time; a pipe only when an answer is wanted. */
  async listen(): Promise<void> {
    if (this.#isReading || this.#hasEnded || !(this.isInteractive || this.#question)) return;
    this.#isReading = true;
    const buffer = new Uint8Array(4096);
    const count = await Deno.stdin.read(buffer).catch(() => null);
    const lines = count === null
      ? [this.#splitter.rest()].filter(Boolean)
      : this.#splitter.push(buffer.subarray(0, count));
    this.#isReading = false;
    this.#hasEnded = count === null || this.#splitter.overflowed;
    if (!this.isInteractive || !this.busyNotice || this.#question) this.#lines.push(...lines);
    else if (lines.length > 0) say(painter("stdout")(this.busyNotice, "dim"));
    this.#deliver();
  }

  #prompt(): void {
    const { text } = this.#question!;
    write("stdout", this.isInteractive ? `${painter("stdout")(text, "bold")} ` : `${text}\n`);
  }

  #deliver(): void {
    const question = this.#question;
    if (question && this.#lines.length > 0) {
      this.#question = undefined;
      question.answer(this.#lines.shift()!.trim());
    } else if (this.#hasEnded && this.#lines.length === 0 && (question || this.isInteractive)) {
      this.withdraw();
      this.onEnd(this.#splitter.overflowed ? "a line of input is over 64 KB" : "the input ended");
    }
    this.listen();
  }
}
