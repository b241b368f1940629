/** Packing files as each system's users expect them. @module */
import { zipSync } from "fflate";
import { createTar } from "nanotar";

/** A file of an archive. Its name has `/` between folders. */
export interface Packed {
  readonly name: string;
  readonly data: Uint8Array;
  readonly executable: boolean;
}

/** The two empty blocks that end a tar file, for which the library does not always leave room. */
const TAR_END = new Uint8Array(1024);

/** A `.tar.gz`, which keeps the right to run a file. */
export async function makeTarball(files: readonly Packed[]): Promise<Uint8Array> {
  const tar = createTar(
    files.map(({ name, data, executable }) => ({
      name,
      data,
      attrs: { mode: executable ? "755" : "644", uid: 0, gid: 0 },
    })),
  ) as Uint8Array<ArrayBuffer>;
  const packed = ReadableStream.from([tar, TAR_END]).pipeThrough(new CompressionStream("gzip"));
  return await new Response(packed).bytes();
}

/** A `.zip`, which Windows opens by itself. */
export function makeZip(files: readonly Packed[]): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ name, data }) => [name, data])));
}
