/** In characters. Link previews cut a longer description. */
const LONGEST_DESCRIPTION = 200;

export function escapeHtml(text: string): string {
  // Braces too: blog engines read {{ and {% as their own.
  return text.replace(/[&<>"'{}]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A post's description and Open Graph tags. There is no `og:image`, which needs an absolute URL. */
export function metaTags(title: string, text: string): string {
  const description = escapeHtml([...text.replace(/\s+/g, " ").trim()].slice(0, LONGEST_DESCRIPTION).join(""));
  return `<meta name="description" content="${description}">
<meta property="og:type" content="article">
<meta property="og:title" content="${escapeHtml(title)}">
<meta property="og:description" content="${description}">`;
}
