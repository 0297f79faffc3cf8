/** Also replaces the characters that XML forbids. */
export function escapeXml(text: string): string {
  return text
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/[^\P{Cc}\t\n]|\p{Cs}|[\ufffe\uffff]/gu, "\ufffd");
}

/** Leaves out an attribute that is false or undefined. `content` is markup. */
export function tag(
  name: string,
  attributes: Record<string, string | number | false | undefined>,
  content?: string,
): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === false || value === undefined ? "" : ` ${key}="${escapeXml(`${value}`)}"`,
  );
  return content === undefined ? `<${name}${written.join("")}/>` : `<${name}${written.join("")}>${content}</${name}>`;
}
