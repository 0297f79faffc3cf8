export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** A stretch of a text or of steps. */
export interface Span {
  from: number;
  to: number;
}
