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
  let start = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined)
      start += ` ${key}="${typeof value === "string" ? escapeXml(value) : value}"`;
  }
  return content === undefined ? `${start}/>` : `${start}>${content}</${name}>`;
}
