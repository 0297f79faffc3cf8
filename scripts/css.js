import { Features, transform } from "lightningcss";

const version = (major, minor = 0) => (major << 16) | (minor << 8);
const targets = { chrome: version(96), firefox: version(113), safari: version(16, 4) };

/** Those browsers drop a `content` that has alternative text. Biome checks other features, but not this one. */
function content({ value }) {
  if (value.some((part) => part.value.value === "/" && part.value.type === "delim"))
    throw new Error("`content` with alternative text needs Firefox 128 and Safari 17.4");
}
const visitor = { Declaration: { custom: { content } } };

/** Also a webpack loader. It rewrites what the oldest supported browsers lack, such as `light-dark()`. */
export default function minify(css) {
  // Otherwise each `color-scheme` gets two variables that only `light-dark()` needs.
  const exclude = css.includes("light-dark(") ? 0 : Features.LightDark;
  return transform({ code: Buffer.from(css), minify: true, targets, exclude, visitor }).code.toString();
}
