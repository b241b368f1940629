/** One student's files, in whatever shape they came. @module */
import { basename, extname, relative, sep } from "node:path";
import { couldBeProgram, hasProgramName } from "./choose_program.ts";
import { type Entry, filesBelow, type Listed, type Listing, OWN_FOLDER } from "./listing.ts";
import { parsePlatformName } from "./platforms.ts";
import type { Owner } from "./types.ts";
import { isZip } from "./unpack.ts";

/** One student's files, before the program is picked out. */
export interface HandIn extends Listing {
  /** For messages. */
  readonly shown: string;
  readonly owner: Owner;
  /** The {@link Find.source} of one of the files. */
  sourceOf(file: Listed): string;
}

/** Drops the folders that hold everything else, as when a student zipped their project's folder. */
export function unwrapped(files: readonly Listed[]): readonly Listed[] {
  const wrapper = /^[^/]+\//.exec(files[0]?.as ?? "")?.[0];
  if (!wrapper || !files.every(({ as }) => as.startsWith(wrapper))) return files;
  return unwrapped(files.map((file) => ({ ...file, as: file.as.slice(wrapper.length) })));
}

/** Whether files hold a single program, or have one called `bot` or `main` at the top. */
export function looksLikeOneBot(files: readonly Listed[]): boolean {
  const programs = unwrapped(files).filter(couldBeProgram);
  if (programs.some(({ as }) => parsePlatformName(as.split("/")[0]).owner)) return false;
  return programs.length === 1 ||
    programs.some(({ as }) => !as.includes("/") && hasProgramName(as));
}

/** The files of one student in a flat download, under the names that they gave them. */
export function platformFiles(entries: readonly Entry[]): Listed[] {
  const named = entries.map((entry) => ({ entry, ...parsePlatformName(entry.name) }))
    .sort((a, b) => a.upload - b.upload);
  const files = new Map<string, Listed>();
  for (const { entry: { path, name, size }, original, numbered } of named) {
    const isProgram = couldBeProgram({ path, as: original }) || isZip(path);
    for (const as of isProgram ? [original || name] : [original || name, numbered || name]) {
      files.set(as, { path, as, size });
    }
  }
  return [...files.values()];
}

/** One student's folder or zip, as a hand-in. */
export function openHandIn({ path, name, isFolder, size }: Entry, shown: string): HandIn {
  const label = isFolder ? name : basename(name, extname(name));
  const owner = parsePlatformName(name).owner ?? { student: label.normalize("NFC") };
  if (!isFolder) {
    return {
      files: [{ path, as: name, size }],
      complete: true,
      shown,
      owner,
      sourceOf: () => name,
    };
  }
  const sourceOf = (file: Listed): string =>
    `${name}/${relative(path, file.path).replaceAll(sep, "/")}`;
  return { ...filesBelow(path, OWN_FOLDER), shown, owner, sourceOf };
}
