import type { Blemish, Position, Summary, Verdict } from "../../engine";
import type { Cause } from "../../engine/types.js";
import { at, type Cases, count } from "../grammar";
import { square } from "./player";

type Findings = Cases<Verdict & { shortest: number }, "verdict">;
/** A name, and one sentence on the fix. */
type Mistakes = Record<Cause, [string, string]>;

const blemishes: Record<Blemish, string> = {
  order: "answers the mazes out of order",
  name: "must be the maze's name alone",
  "extra-line": "should not be there",
  indent: "is indented wrongly",
  "trailing-blank": "ends in a blank",
  wrap: "is wrapped wrongly",
  spelling: "is spelled wrongly",
};

const findings: Findings = {
  missing: () => "Your output has no answer to this maze.",
  missed: ({ shortest }) => `Your program finds nothing, but there is a solution of ${shortest} rolls.`,
  illegal: ({ roll }) => (roll ? `Roll ${roll} breaks the rules.` : "It begins in the wrong place."),
  unfinished: ({ roll }) => `The path stops after ${count(roll, "roll")}, without coming back to the start.`,
  detour: ({ roll }) =>
    `Roll ${roll} enters a square again with the die lying the same way, so the judge would refuse it.`,
  format: ({ objection }) => `The answer is right, but line ${objection.line} ${blemishes[objection.blemish]}.`,
  accepted: () => "The judge would accept this.",
};

const mistakes: Mistakes = {
  "mirrored-die": ["a mirrored die", "Left and right are swapped: with 5 on top and 1 in front, 3 is on the right."],
  "match-after-roll": [
    "matching after the roll",
    "Compare the square with the top face before the roll, not after it.",
  ],
  "match-bottom": [
    "matching the bottom face",
    "Compare the square with the top face before the roll, not with the face that lands on it.",
  ],
  "start-marked": [
    "a start marked as visited",
    "Test for the start before you test “visited”: the die may come back lying as it began.",
  ],
  "start-unchecked": ["an unchecked start", "The start square must match the top face too, like any other."],
  "visited-square": [
    "remembering only squares",
    "A square may be entered again: remember square, top and front together.",
  ],
  "visited-square-direction": [
    "remembering square and direction",
    "The direction of entry does not fix the die: remember square, top and front.",
  ],
  "visited-square-top": [
    "forgetting the front face",
    "Four orientations share each top face: remember the front as well.",
  ],
  "visited-square-die-direction": [
    "remembering too much",
    "Leave the direction out of “visited”, or the same state is entered twice.",
  ],
  "zero-based": ["counting from 0", "Print rows and columns counting from 1."],
  "swapped-coordinates": ["swapped coordinates", "Print (row,column), not (column,row)."],
  "marks-erased": [
    "erasing marks",
    "Your output stops where erasing marks on backtracking takes exponential time: keep them.",
  ],
  "path-overflow": [
    "a path array that is too small",
    "A path can be longer than the grid has squares: make room for rows × columns × 24 positions.",
  ],
  "line-wrap": [
    "wrong line wrapping",
    "Print nine positions to a line, end each line but the last in a comma, and add no empty line.",
  ],
};

export const en = {
  title: "Dice Maze",
  tagline: "Roll the die off its square and back again. UVa 810 · POJ 1872",
  otherLanguage: "中文",
  tutorial: "Tutorial",
  rules: "Rules",
  ruleList: [
    "The die tips over an edge: up, down, left or right.",
    "It may tip onto a square that shows the number on its top face before the roll, or onto a star. An empty square takes no die.",
    "It must leave the start and come back, lying any way. The start obeys the same rule, and squares may be entered again.",
    "The front face looks towards the bottom of the grid. Opposite faces add up to 7; with 5 on top and 1 in front, 3 is on the right.",
  ],
  format:
    "A maze is a name, then six numbers (rows, columns, start row, start column, top, front), then its rows. 0 is empty and -1 is a star.",
  tabs: { watch: "Watch", play: "Play", search: "Search", check: "Check my answer", create: "Create" },
  close: "Close",
  cancel: "Cancel",
  undo: "Undo",
  copy: "Copy",
  copied: "Copied",
  notCopied: "Could not copy",
  download: "Download",
  colon: ": ",

  paste: "Paste a maze",
  examples: "Examples",
  exampleNames: { statement: "The sample", long: "Long walks", several: "Several solutions", edges: "Edge cases" },
  openFile: "Open a file",
  unreadable: (name: string) => `${name} could not be read.`,
  borrowed: "This is an example or a link, and edits to it last only in this tab. Your own text is kept.",
  backToMine: "Back to mine",
  adopt: "Replace mine",
  unsaved: "The browser could not save this text, so it will not survive a reload.",
  part: (first: number, last: number) =>
    `The text is long, so the box shows lines ${first} to ${last}. Nothing is lost.`,
  earlier: "Earlier",
  later: "Later",
  mazes: (amount: number) => count(amount, "maze"),
  solving: (done: number, total: number) => `Solving… ${done} of ${total}`,
  goToMaze: "Go to",
  summary: ({ rolls, unique }: Summary) =>
    rolls ? `${count(rolls, "roll")} · ${unique ? "unique" : "not unique"}` : "no solution",
  output: "Judge output",
  copyAll: "Copy all",

  yourOutput: "Your program's output",
  answerHere: "Paste it here",
  howToCheck:
    "Run your program on the mazes in the box, or on the test pack, which exposes every known mistake. Then paste what it prints.",
  mendFirst: "Mend the mazes first: their text has a fault.",
  checking: "Checking…",
  pack: "Test pack",
  score: (accepted: number, total: number) => `${accepted} of ${total} accepted`,
  nextWrong: "Next wrong answer",
  verdicts: {
    missing: "✗ missing",
    missed: "✗ missed",
    illegal: "✗ illegal",
    unfinished: "✗ unfinished",
    detour: "✗ detour",
    format: "✗ format",
    accepted: "✓ accepted",
  },
  findings,
  several: "This maze has several solutions, and any one counts.",
  expected: "Expected",
  found: "Found",
  mistakes,
  consistent: (mistake: string) => `Consistent with ${mistake}.`,
  watchSearch: "Watch this search go wrong",
  noCause:
    "No known mistake gives this output. Watch the smallest wrong maze. If your program solves it alone, something is left over from the maze before.",
  tellApart: "To tell these apart, run your program on the test pack.",
  incomplete: "The input is too large to try every known mistake on it.",

  chosen: (position: Position, shows: number) => `${at(position)} ${square(shows)}.`,
  howToEdit: "Tap a square or use the arrow keys. Type 1–6, * for wild, 0 for empty, s for the start.",
  status: ({ rolls, unique }: Summary) =>
    !rolls
      ? "Unsolvable"
      : unique
        ? `Unique: one solution, of ${rolls} rolls`
        : `Several solutions: the shortest has ${rolls} rolls`,
  square: "Square",
  wild: "Wild",
  empty: "Empty",
  die: "Die",
  startHere: "Start here",
  tip: (way: string) => `Turn the die ${way}`,
  spin: "Spin",
  grid: "Grid",
  resize: {
    "add-row": "Add row below",
    "remove-row": "Remove row",
    "add-column": "Add column right",
    "remove-column": "Remove column",
  },
  showSolution: "Show the solution",
  generator: "New maze",
  aboutGenerator: "Each new maze is added to your text, and is made with one solution.",
  rows: "Rows",
  columns: "Columns",
  level: "Level",
  levels: { easy: "Easy", medium: "Medium", hard: "Hard" },
  seed: "Seed",
  random: "random",
  generate: "Generate",

  share: "Share and embed",
  host: "Where readers find Dice Maze",
  local:
    "This address is localhost, a file or a private network, so the link and the snippets will not work for your readers. Put the dist folder on your site and enter its address above, or use a picture.",
  opensIn: "Opens in",
  anywhere: "Anywhere",
  link: "Link to this maze, mode and step",
  longLink: "This link is very long, and some programs will cut it short.",
  picturesOnly: "Where only pictures are allowed",
  gif: "GIF of the whole walk",
  png: "PNG of this step",
  gifTooBig: (steps: number, megabytes: number) =>
    `This does not fit in a GIF of ${steps} steps and ${megabytes} MB. Use a PNG or a link.`,
  inAPost: "Where scripts or frames are allowed",
  autoplay: "Start by itself",
  loop: "Loop",
  fromHere: "Begin at this step",
  fence: "Markdown fence",
  element: "HTML element",
  iframe: "iframe",
  script: "Download dice-maze.js",
};

export type PageWords = typeof en;
