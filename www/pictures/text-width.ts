// Text is wrapped by an estimate, so that a picture has the same lines on every machine and in every format.

/** In ems, and a little more than in DejaVu Sans, which is the widest of the common system fonts. */
function characterWidth(character: string): number {
  if (/[ .,:;'’!|ijlI·]/.test(character)) return 0.33;
  if (/[()[\]frt-]/.test(character)) return 0.42;
  if (/[A-LN-VX-Z]/.test(character)) return 0.72;
  return /[mwMW]/.test(character) || character > "\u2000" ? 1 : 0.63;
}

export function textWidth(text: string, size: number, weight = 400): number {
  return [...text].reduce((sum, character) => sum + characterWidth(character), 0) * size * (weight > 400 ? 1.12 : 1);
}
