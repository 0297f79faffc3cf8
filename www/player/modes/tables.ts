// The two tables in which programs keep the die.

import { rightFace } from "../../engine";
import { FACES } from "../../engine/grid";
import type { Words } from "../../locales";
import { opposite } from "../draw/die";
import type { Orientation } from "./mode";

export interface Entry {
  /** 0 where the table has a gap. */
  face: number;
  /** How the die lies when a program reads this entry. */
  die?: Orientation;
}

/** A table with a row for each face. */
export interface DieTable {
  title: string;
  /** The heading of each column, the first being that of the rows' faces, and how many columns it spans. */
  headings: [text: string, span: number][];
  rows: Entry[][];
  /** The zeros in front of each row in a copied array, so that its columns are numbered as they are headed. */
  padding: number[];
  /** Whether the whole row of the present entry is lit. */
  lightsRow: boolean;
}

export function rightFaces(words: Words): DieTable {
  const entry = (top: number, front: number): Entry => {
    const face = rightFace(top, front);
    return face ? { face, die: { top, front } } : { face: 0 };
  };
  return {
    title: words.table,
    headings: ["", ...FACES].map((front) => [`${front}`, 1]),
    rows: FACES.map((top) => FACES.map((front) => entry(top, front))),
    padding: [0],
    lightsRow: false,
  };
}

/** Any of the four could begin a row. These begin the rows of a well-known tutorial, which learners' code follows. */
const FIRST_NEIGHBOURS = [5, 1, 1, 6, 3, 3];

/** For each front face: the four faces around it, clockwise as one looks at it, and then its back. */
export function neighbours(words: Words): DieTable {
  const rowOf = (front: number): Entry[] => {
    const first = FIRST_NEIGHBOURS[front - 1] ?? 0;
    const second = rightFace(first, front) ?? 0;
    const around = [first, second, opposite(first), opposite(second)];
    return [...around.map((top) => ({ face: top, die: { top, front } })), { face: opposite(front) }];
  };
  return {
    title: words.neighbours,
    headings: words.neighbourHeadings.map((text, place) => [text, place === 1 ? 4 : 1]),
    rows: FACES.map(rowOf),
    padding: [],
    lightsRow: true,
  };
}

export function isEntryOf({ die }: Entry, { top, front }: Orientation): boolean {
  return die?.top === top && die.front === front;
}

/** The table as source code. Row 0 is padding, so that each row is found by its face. */
export function arrayText({ rows, padding }: DieTable, [open, close]: string): string {
  const faces = rows.map((row) => [...padding, ...row.map(({ face }) => face)]);
  const lines = [faces[0]?.map(() => 0), ...faces].map((row) => `  ${open}${row?.join(", ")}${close}`);
  return `${open}\n${lines.join(",\n")}\n${close}`;
}
