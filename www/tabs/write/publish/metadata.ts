// Removes a picture's metadata, such as a photo's position, on its way out.

import { h, readBlob } from "../../../common/dom";
import { withoutFolders } from "../post/local-paths";

/** The marks of Exif, XMP and text in the formats other than JPEG. */
const METADATA = /Exif|eXIf|EXIF|xmpmeta|tEXt|iTXt|zTXt/;
const SVG_METADATA = /<!--[\s\S]*?-->|<metadata[\s>][\s\S]*?<\/metadata>/g;
const DATA_URL = /data:image\/[\w+.-]+;base64,[\w+/=]+/g;
/** Safari makes no larger canvas. */
const MOST_PIXELS = 4096 * 4096;
const QUALITY = 0.92;

/** A canvas keeps only the pixels, and the browser turns them upright as it draws them. */
async function redrawn(picture: Blob): Promise<Blob> {
  const image = h("img", { src: await readBlob(picture, "dataUrl") });
  await image.decode();
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (image.naturalWidth * image.naturalHeight)));
  const canvas = h("canvas", {
    width: Math.floor(image.naturalWidth * scale),
    height: Math.floor(image.naturalHeight * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(picture.type))), picture.type, QUALITY),
  );
}

/** A GIF is no photo, and would lose its animation. */
export async function withoutMetadata(picture: Blob): Promise<Blob> {
  const { type } = picture;
  if (type === "image/gif") return picture;
  if (type === "image/svg+xml") {
    const svg = (await picture.text()).replace(SVG_METADATA, "");
    return new Blob([withoutFolders(await withoutInlineMetadata(svg))], { type });
  }
  const mayHaveAny =
    type === "image/jpeg" || METADATA.test(new TextDecoder("latin1").decode(await picture.arrayBuffer()));
  return mayHaveAny ? redrawn(picture) : picture;
}

/** The same text, with each picture that it holds as a data URL cleaned too. */
export async function withoutInlineMetadata(text: string): Promise<string> {
  const clean = async (url: string): Promise<string> => {
    const [, type = "", base64 = ""] = /^data:(.*?);base64,(.*)/.exec(url) ?? [];
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    return readBlob(await withoutMetadata(new Blob([bytes], { type })), "dataUrl");
  };
  // What cannot be decoded is no picture, such as a shortened example in the prose.
  const cleaned = await Promise.all((text.match(DATA_URL) ?? []).map((url) => clean(url).catch(() => url)));
  return text.replace(DATA_URL, () => cleaned.shift() ?? "");
}
