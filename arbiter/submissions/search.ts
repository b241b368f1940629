/** Going through a class's folders and zips, and finding each student's program. @module */
import { basename, join, relative, sep } from "node:path";
import { causeOf, inputError } from "../../support/errors.ts";
import { count, makeSize } from "../../support/wording.ts";
import { chooseProgram, couldBeProgram, isSource } from "./choose_program.ts";
import { type HandIn, looksLikeOneBot, openHandIn, platformFiles, unwrapped } from "./hand_in.ts";
import { ALL_ZIPS, isZip, type Unpacker } from "./unpack.ts";
import {
  entriesOf,
  type Entry,
  filesBelow,
  holdsResults,
  isWithin,
  type Listed,
  OWN_FOLDER,
} from "./listing.ts";
import { parsePlatformName } from "./platforms.ts";
import { isRoster } from "./roster.ts";
import type { Find, Skipped } from "./types.ts";
import { ZipError } from "./zip.ts";

/** What a student's zip may unpack to. It may hold tools' folders that no game will copy. */
const OWN_ZIP = { ...OWN_FOLDER, files: 10_000 };

/** The state of one search: what it passed over, and what must reach no bot. */
export class Search {
  readonly skipped: Skipped[] = [];
  readonly notices: string[] = [];
  /** Students' work and rosters, as absolute paths. */
  readonly barred: string[] = [];
  /** Data beside a class's programs, which is only skipped if no bot takes it along. */
  readonly leftovers = new Map<string, Skipped>();

  /** @param taken Files and folders that an argument or a roster has already entered, or the output. */
  constructor(readonly unpacker: Unpacker, readonly taken: Set<string>) {}

  /**
   * The programs in a folder that holds a class: loose, or each in a folder or zip of its own.
   *
   * @throws {Failure} Where the folder cannot be read.
   */
  #classFolder(folder: string, shown: string): Find[] {
    let entries: Entry[];
    try {
      entries = entriesOf(folder).filter(({ name }) => !name.startsWith("."));
    } catch (error) {
      throw inputError(`cannot read the folder: ${causeOf(error)}.`, { file: shown });
    }
    const finds: (Find | undefined)[] = [];
    const students = new Map<string, Entry[]>();
    const taken = [...this.taken].filter((path) => path !== folder && isWithin(path, folder));
    const entered = new Set(taken.map((path) => relative(folder, path).split(sep)[0]));
    const enteredIds = new Set(
      [...entered].map((name) => parsePlatformName(name).owner?.studentId),
    );
    for (const entry of entries) {
      const { owner } = parsePlatformName(entry.name);
      if (entered.has(entry.name) || (owner && enteredIds.has(owner.studentId))) continue;
      if (owner && !entry.isFolder) {
        students.set(owner.studentId, [...students.get(owner.studentId) ?? [], entry]);
      } else finds.push(this.#entry(entry, join(shown, entry.name)));
    }
    for (const group of students.values()) {
      finds.push(this.handIn({
        files: platformFiles(group),
        complete: true,
        shown: join(shown, group[0].name),
        owner: parsePlatformName(group[0].name).owner!,
        sourceOf: ({ path }) => basename(path),
      }));
    }
    return finds.filter((find) => find !== undefined);
  }

  /**
   * The programs in a folder or zip that was given as an argument. One of `several`, as from
   * `submissions/*`, may be a single student's.
   *
   * @throws {Failure} Where it cannot be read, or is a zip over a limit.
   */
  argument(entry: Entry, shown: string, several: boolean): Find[] {
    const owned = parsePlatformName(entry.name).owner !== undefined;
    if (!owned && !entry.isFolder) entry = this.#classZip(entry, shown);
    const handIn = owned || several ? openHandIn(entry, shown) : undefined;
    if (handIn && (owned || looksLikeOneBot(handIn.files))) {
      const find = this.handIn(handIn);
      return find ? [find] : [];
    }
    return this.#classFolder(entry.path, shown);
  }

  /** Unpacks a zip, and gives the folder that stands for it. */
  #classZip(zip: Entry, shown: string): Entry {
    let path: string;
    try {
      path = this.#unpack(zip.path, shown, ALL_ZIPS);
    } catch (error) {
      if (!(error instanceof ZipError)) throw error;
      throw inputError(`cannot unpack the zip: ${error.message}.`, { file: shown });
    }
    const name = basename(path);
    for (;;) {
      const [only, ...others] = entriesOf(path);
      if (others.length > 0 || !only?.isFolder || parsePlatformName(only.name).owner) break;
      path = only.path;
    }
    return { ...zip, path, name, isFolder: true };
  }

  /** The program among one student's files. Where there is none, they are noted as skipped. */
  handIn(handIn: HandIn, zipsDeep = 0): Find | undefined {
    const { shown, owner } = handIn;
    const files = unwrapped(handIn.files);
    const zips = files.filter(({ as }) => isZip(as));
    if (zips.length === 1 && zipsDeep < 2 && !files.some(couldBeProgram)) {
      return this.#zippedHandIn({ ...handIn, files }, zips[0], zipsDeep);
    }
    const chosen = chooseProgram(files);
    if (typeof chosen === "string") return this.#skip(shown, chosen);
    const find = { program: chosen.path, source: handIn.sourceOf(chosen), ...owner };
    if (!handIn.complete) {
      const limit = `${count(OWN_FOLDER.files, "file")} or ${makeSize(OWN_FOLDER.bytes)}`;
      this.notices.push(
        `${shown} holds over ${limit}, so only the files that its program names come along.`,
      );
      return find;
    }
    if (chosen.leadsOut) {
      this.notices.push(`${shown}: ${chosen.as} is a link to ${Deno.realPathSync(chosen.path)}.`);
    }
    const others = files.filter((file) => file !== chosen);
    for (const { as } of others.filter(({ leadsOut }) => leadsOut)) {
      this.#skip(join(shown, as), "it is a link that leads out of the student's folder");
    }
    const own = others.filter(({ leadsOut }) => !leadsOut).map(({ path, as }) => ({ path, as }));
    return {
      ...find,
      runAs: chosen.as.replace(/[^/]+$/, (name) => parsePlatformName(name).original || name),
      own,
    };
  }

  #zippedHandIn(handIn: HandIn, zip: Listed, zipsDeep: number): Find | undefined {
    try {
      const { files, complete } = filesBelow(
        this.#unpack(zip.path, handIn.shown, OWN_ZIP),
        OWN_FOLDER,
      );
      const inner = unwrapped(files);
      const beside = handIn.files.filter((file) =>
        file !== zip && inner.every(({ as }) => as !== file.as)
      );
      const sourceOf = ({ as }: Listed): string => `${handIn.sourceOf(zip)}/${as}`;
      return this.handIn(
        { ...handIn, files: [...inner, ...beside], complete, sourceOf },
        zipsDeep + 1,
      );
    } catch (error) {
      if (!(error instanceof ZipError)) throw error;
      return this.#skip(handIn.shown, `its zip cannot be unpacked: ${error.message}`);
    }
  }

  #entry(entry: Entry, shown: string): Find | undefined {
    const { path, name, isFolder } = entry;
    if (isFolder && holdsResults(path)) {
      return this.#skip(shown, "it holds a tournament's results", false);
    }
    if (isFolder || isZip(name)) {
      const handIn = openHandIn(entry, shown);
      const isWork = (file: Listed): boolean =>
        couldBeProgram(file) || isSource(file.as) || isZip(file.as);
      if (!handIn.owner.studentId && !handIn.files.some(isWork)) {
        this.leftovers.set(path, { path: shown, reason: "it holds no program", serious: true });
        return undefined;
      }
      this.barred.push(path);
      return this.handIn(handIn);
    }
    if (couldBeProgram({ path, as: name })) {
      return { program: path, runAs: parsePlatformName(name).original, source: name };
    }
    if (isSource(name)) return this.#skip(shown, "it is source code, which must be built first");
    const reason = isRoster(name)
      ? "it is no program; if it is a roster, give it as an argument"
      : "it is no program";
    this.leftovers.set(path, { path: shown, reason, serious: false });
    return undefined;
  }

  #unpack(path: string, shown: string, allowance: typeof ALL_ZIPS): string {
    const { folder, refused } = this.unpacker.unpack(path, allowance);
    for (const { name, reason } of refused) this.#skip(`${shown}: ${name}`, reason);
    return folder;
  }

  #skip(path: string, reason: string, serious = true): undefined {
    this.skipped.push({ path, reason, serious });
    return undefined;
  }
}
