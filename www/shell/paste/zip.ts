// Unpacks the zip that Save makes of a post and its pictures.

import { unzipSync } from "fflate";
import { POST_FILE } from "../../store/document";

/** In bytes, for all files together once they are unpacked. */
const ZIP_LIMIT = 500 << 20;
const PICTURE_TYPES: Record<string, string> = {
  png: "png",
  jpg: "jpeg",
  jpeg: "jpeg",
  gif: "gif",
  webp: "webp",
  avif: "avif",
  bmp: "bmp",
  svg: "svg+xml",
};

/** Throws if it is no zip, or too large. Files that are neither Markdown nor a picture are left out. */
export async function filesInZip(zip: Blob): Promise<File[]> {
  let size = 0;
  const entries = unzipSync(new Uint8Array(await zip.arrayBuffer()), {
    filter({ name, originalSize }) {
      size += originalSize;
      if (size > ZIP_LIMIT) throw new RangeError(name);
      // macOS adds a hidden file for each one that it packs.
      return !/(^|\/)\./.test(name);
    },
  });
  return Object.entries(entries).flatMap(([path, bytes]) => {
    const name = path.replace(/.*\//, "");
    const type = PICTURE_TYPES[name.replace(/.*\./, "").toLowerCase()];
    return type || POST_FILE.test(name) ? new File([bytes], name, { type: type ? `image/${type}` : "" }) : [];
  });
}
