import type { WrittenOptions } from "../figure/options";

export interface Contents {
  text: string;
  /** A program's output for the mazes. */
  answer: string;
  /** A post's file name, and its figures' language. */
  name: string;
  lang: string;
  /** The options that came with one of the mazes, from a fence, a link or Share. `index` says which maze. */
  figure?: WrittenOptions | undefined;
  /** Set if these contents come from old storage keys whose migration failed: the fingerprint of those keys. */
  migratedFrom?: string;
}
