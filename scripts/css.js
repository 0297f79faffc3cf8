import { Features, transform } from "lightningcss";

const version = (major, minor = 0) => (major << 16) | (minor << 8);
const targets = { chrome: version(96), firefox: version(113), safari: version(16, 4) };

/** Also a webpack loader. It rewrites what the oldest supported browsers lack, such as `light-dark()`. */
export default function minify(css) {
  // Otherwise each `color-scheme` gets two variables that only `light-dark()` needs.
  const exclude = css.includes("light-dark(") ? 0 : Features.LightDark;
  return transform({ code: Buffer.from(css), minify: true, targets, exclude }).code.toString();
}
