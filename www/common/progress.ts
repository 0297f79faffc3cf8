/** What long work gets from its caller. */
export interface Progress {
  cancelled: AbortSignal;
  /** From 0 to 1. */
  report(share: number): void;
}
