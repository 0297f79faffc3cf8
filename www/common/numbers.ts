export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** A range of characters, lines or steps. */
export interface Span {
  from: number;
  to: number;
}
