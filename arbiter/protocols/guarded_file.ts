/**
 * Safe access to a file in a bot's folder. The bot may have put anything at the path, so links,
 * pipes and devices are never followed or waited on.
 *
 * @module
 */
import { dirname } from "node:path";
import { statOf, writeAll } from "../../support/files.ts";
import { platform } from "../process/platform/platform.ts";

/** A read takes in this much beyond the size last seen, in case the file has grown since. */
const SLACK_BYTES = 256;

/** A path at which a regular file is expected. Each method throws only if the machine fails. */
export class GuardedFile {
  #held?: { readonly file: Deno.FsFile; readonly inode: number | null };

  constructor(readonly path: string) {}

  /** Creates the file before any bot runs, with an access time that shows it as never read. */
  create(content: Uint8Array): Deno.FileInfo {
    const file = Deno.openSync(this.path, {
      read: true,
      write: true,
      create: true,
      truncate: true,
    });
    this.#held = { file, inode: null };
    try {
      writeAll(file, content);
      file.utimeSync(0, new Date());
      const info = file.statSync();
      this.#held = { file, inode: info.ino };
      return info;
    } finally {
      if (!platform().holdsFilesOpen || this.#held.inode === null) this.close();
    }
  }

  /**
   * Puts a new file at the path in one step, so that a reader sees all of the old or all of the new.
   * Windows forbids that while a bot has the file open, so there it is then overwritten. Returns its
   * status, or undefined if the bot has made both impossible.
   */
  replace(content: Uint8Array): Deno.FileInfo | undefined {
    // Beside the bot's folder, where the bot cannot see it half written or put a link in its way.
    const draft = `${dirname(this.path)}.next`;
    const file = Deno.openSync(draft, { write: true, create: true, truncate: true });
    try {
      writeAll(file, content);
      const written = file.statSync();
      // A bot that runs as a user of its own owns its folder, and must be able to write the file.
      const { uid, gid } = statOf(dirname(this.path)) ?? written;
      if (uid !== written.uid) Deno.chownSync(draft, uid, gid);
      this.close();
      const isRenamed = ignoreBotCausedErrors(() => (Deno.renameSync(draft, this.path), true));
      if (!isRenamed) {
        Deno.removeSync(draft);
        return platform().holdsFilesOpen ? undefined : this.#overwrite(content);
      }
      // A rename is no "modify" event, which may be all that a bot's WatchService listens for.
      file.utimeSync(0, written.mtime ?? new Date());
      return written;
    } finally {
      file.close();
    }
  }

  /** Sets the modification time to now and the access time to 0. Returns the new status. */
  touch(): Deno.FileInfo | undefined {
    const info = this.stat();
    if (!info) return undefined;
    // Through the open file if possible, so that a link put at the path just now is not followed.
    const held = this.#held?.inode === info.ino ? this.#held.file : undefined;
    ignoreBotCausedErrors(() =>
      held ? held.utimeSync(0, new Date()) : Deno.utimeSync(this.path, 0, new Date())
    );
    return this.stat();
  }

  /** Returns the file's status, or undefined if there is no regular file at the path. */
  stat(): Deno.FileInfo | undefined {
    const info = ignoreBotCausedErrors(() => Deno.lstatSync(this.path));
    return info?.isFile ? info : undefined;
  }

  /** Returns up to `maxBytes` of the file that `info` describes, or undefined if it cannot be opened. */
  read(info: Deno.FileInfo, maxBytes: number): Uint8Array | undefined {
    const { holdsFilesOpen, retryWhileLocked } = platform();
    if (this.#held?.inode !== info.ino) this.close();
    // Opened for writing too, since opening a pipe only to read it would wait for ever.
    const file = this.#held?.file ?? this.open({ read: true, write: holdsFilesOpen }, info);
    if (!file) return undefined;
    this.#held = { file, inode: info.ino };
    const content = new Uint8Array(Math.min(info.size + SLACK_BYTES, maxBytes));
    file.seekSync(0, Deno.SeekMode.Start);
    const length = retryWhileLocked(() => file.readSync(content)) ?? 0;
    if (!holdsFilesOpen) this.close();
    return content.subarray(0, length);
  }

  /**
   * Opens the path. Returns undefined unless what it opens is the regular file that `seen`
   * describes, which must be a fresh status.
   */
  open(options: Deno.OpenOptions, seen = this.stat()): Deno.FsFile | undefined {
    const file = seen && ignoreBotCausedErrors(() => Deno.openSync(this.path, options));
    if (!file) return undefined;
    const { ino, dev, isFile } = file.statSync();
    if (isFile && (!platform().holdsFilesOpen || ino === seen.ino && dev === seen.dev)) return file;
    file.close();
    return undefined;
  }

  /** Closes the file, if it is being held open. */
  close(): void {
    this.#held?.file.close();
    this.#held = undefined;
  }

  /** The file is not emptied first, so a reader nearly always finds a whole state. */
  #overwrite(content: Uint8Array): Deno.FileInfo | undefined {
    const file = this.open({ read: true, write: true });
    try {
      return file && ignoreBotCausedErrors(() => {
        if (file.statSync().size > content.length) file.truncateSync(content.length);
        writeAll(file, content);
        return file.statSync();
      });
    } finally {
      file?.close();
    }
  }
}

/** Returns undefined if a bot has removed, replaced or locked the file. Throws the machine's errors. */
function ignoreBotCausedErrors<T>(operation: () => T): T | undefined {
  try {
    return platform().retryWhileLocked(operation);
  } catch (error) {
    if (platform().isHostError(error)) throw error;
    return undefined;
  }
}
