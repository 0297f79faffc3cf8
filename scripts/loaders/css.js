import { transform } from "lightningcss";

export default function minify(css) {
  return transform({ filename: this.resourcePath, code: Buffer.from(css), minify: true }).code.toString();
}
