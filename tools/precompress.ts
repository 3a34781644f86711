import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import zopfli from "@gfx/zopfli";
import type { Plugin } from "vite";

const COMPRESSIBLE = /\.(html|js|css|svg|bin|webmanifest)$/;

/** Over plain HTTP browsers take only gzip. Zopfli makes it 4% smaller, but is too slow for the word list. */
function gzipped(file: string, bytes: Buffer): Promise<Uint8Array> {
  return file.endsWith(".bin") ? promisify(gzip)(bytes, { level: 9 }) : zopfli.gzipAsync(bytes, { numiterations: 5 });
}

async function compress(file: string): Promise<void> {
  const bytes = await readFile(file);
  await writeFile(`${file}.gz`, await gzipped(file, bytes));
  await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes));
}

/** Writes `.gz` and `.br` beside each built file, so that the server never compresses while a round runs. */
export function precompress(): Plugin {
  let folder = "";
  return {
    name: "precompress",
    apply: "build",
    enforce: "post",
    writeBundle({ dir }) {
      folder = dir ?? folder;
    },
    closeBundle: {
      order: "post",
      sequential: true,
      async handler() {
        if (!folder) return;
        const files = await readdir(folder, { recursive: true });
        await Promise.all(files.filter((file) => COMPRESSIBLE.test(file)).map((file) => compress(join(folder, file))));
      },
    },
  };
}
