import type { Blemish, Position, Remark, Summary, Verdict } from "../../engine";
import { at, type Faces } from "../../engine/grid";
import type { Cause } from "../../engine/types.js";
import type { OptionName, PartName } from "../../figure/options";
import { type Cases, count } from "../grammar";
import { square } from "./player";

type Findings = Cases<Verdict & { shortest: number }, "verdict">;
/** A name, and the fix. The command line has the fixes and the remarks in Rust; a test holds the two together. */
type Mistakes = Record<Cause, [string, string]>;

const blemishes: Record<Blemish, string> = {
  order: "answers the mazes out of order",
  name: "must be the maze's name alone",
  "extra-line": "should not be there",
  colour: "holds colour codes",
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
  "die-table": ["a wrong entry in the die’s table", "Your die turns wrongly: check your table of faces or rolls."],
  "match-after-roll": [
    "matching after the roll",
    "Compare the square with the top face before the roll, not after it.",
  ],
  "match-bottom": [
    "matching the bottom face",
    "Compare the square with the top face before the roll, not with the face that lands on it.",
  ],
  "wild-ignored": ["ignoring wild squares", "A square of -1 takes the die whatever its top face is."],
  "start-marked": [
    "a start marked as visited",
    "Test for the start before you test “visited”: the die may come back lying as it began.",
  ],
  "start-unchecked": ["an unchecked start", "The start square must match the top face too, like any other."],
  "start-not-shifted": [
    "a start that is one row and column too far",
    "Your grid counts from 0, but the input counts from 1: subtract 1 from the start's row and column.",
  ],
  "home-orientation": [
    "coming home only as the die began",
    "The first return to the start ends the walk, however the die lies.",
  ],
  "swapped-bounds": [
    "swapped bounds",
    "Test the row against the number of rows, and the column against the number of columns.",
  ],
  "state-left-over": [
    "leftovers from the maze before",
    "Something survives from the maze before: clear the marks, the queue and the whole grid for each maze.",
  ],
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
  "parent-per-square": [
    "one parent for each square",
    "A walk may enter a square twice: keep a parent for each state, not for each square.",
  ],
  "path-reversed": [
    "a path printed backwards",
    "The parents lead from the end to the start: turn the path round before you print it.",
  ],
  "path-end-missing": ["a path that lacks an end", "Print the start at both ends of the path."],
  "zero-based": ["counting from 0", "Print rows and columns counting from 1."],
  "swapped-coordinates": ["swapped coordinates", "Print (row,column), not (column,row)."],
  "marks-erased": ["erasing marks", "Erasing marks on backtracking takes exponential time: keep them."],
  "queue-overflow": [
    "a queue that is too small",
    "A search can enter 12 states on each square: make room for 1,200 in your queue, pool or recursion.",
  ],
  "path-overflow": [
    "a path array that is too small",
    "A path can be longer than the grid has squares: make room for 1,200 positions.",
  ],
  "line-wrap": [
    "wrong line wrapping",
    "Print nine positions to a line, end each line but the last in a comma, and add no empty line.",
  ],
  "stopped-early": ["a program that stops early", "The output ends before the input does."],
  "no-output": ["a program that prints nothing", "The program printed no answer at all."],
};

const remarks: Record<Remark, string> = {
  crashed: "The output holds an error message: the program crashed.",
  unreadable: "Nothing in the output reads as a path or as “No Solution Possible”.",
  "answers-the-pack": "This output belongs to other mazes: its names are those of the test pack.",
  "answers-the-sample": "This output belongs to other mazes: its names are those of the sample.",
  "answers-other-mazes": "This output belongs to other mazes: its names are not in the input.",
  "blank-first-line": "The output does not begin with the first name, which the judge refuses.",
  "blank-last-line": "The output ends with an empty line, which the judge refuses.",
  "no-final-newline": "The last line does not end in a newline, which the judge refuses.",
};

const lying = ({ top, front }: Omit<Faces, "right">): string => `${top} on top and ${front} in front`;

const options: Record<OptionName, string> = {
  index: "Which maze",
  mode: "Mode",
  step: "First step",
  end: "Last step",
  view: "View",
  trail: "Trail",
  autoplay: "Autoplay",
  loop: "Loop",
  reverse: "Backwards",
  speed: "Speed factor",
  controls: "Buttons",
  theme: "Theme",
  lang: "Language",
  path: "Own path",
  search: "Kind of search",
  order: "Order of directions",
  visited: "Remembers",
  marks: "Marks on the way back",
  die: "Top and front",
  rolls: "Rolls (u, d, l, r)",
  show: "Show",
  hide: "Hide",
  highlight: "Ringed squares",
  caption: "Your own caption",
  code: "Your own code",
};

const values: Partial<Record<OptionName, Record<string, string>>> = {
  mode: { watch: "Watch", play: "Play", search: "Search", die: "The die alone" },
  view: { tilted: "Tilted", flat: "Flat" },
  trail: { full: "Whole", past: "So far", none: "None" },
  controls: { full: "Shown", none: "Hidden" },
  theme: { auto: "Automatic", light: "Light", dark: "Dark" },
  lang: { "": "Automatic", en: "English", zh: "中文" },
};

const parts: Record<PartName, string> = {
  caption: "Sentence",
  net: "Net",
  board: "Board",
  menus: "Menus",
  slots: "Slots",
  queue: "Queue",
  graph: "Graph",
  code: "Code",
  visits: "Visits",
  mirror: "Mirror image",
  table: "Table",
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
  tabs: { watch: "Watch", play: "Play", search: "Search", check: "Check my answer", create: "Create", write: "Write" },
  close: "Close",
  cancel: "Cancel",
  undo: "Undo",
  copy: "Copy",
  copied: "Copied",
  notCopied: "Could not copy",
  download: "Download",
  open: "Open",
  working: "Working…",
  failed: (reason: string) => `Something went wrong: ${reason}`,
  notLoaded: "A part of the page did not load. Check your connection, and reload.",
  reload: "Reload",
  flat: "Flat view",
  graph: "Graph",
  slots: "Slots",

  paste: "Paste a maze",
  pasteHere: "Paste or type a maze here, or drop a file.",
  empty: { other: "Paste a maze, or choose an example.", create: "Generate a maze, or paste one to edit." },
  documents: "Your mazes and examples",
  mine: "Yours",
  examples: "Examples",
  exampleNames: {
    statement: "The sample",
    long: "Long walks",
    several: "Several solutions",
    edges: "Edge cases",
    pack: "Test pack",
  },
  untitled: "Untitled",
  linked: (title: string) => `Link: ${title}`,
  new: "New",
  delete: "Delete",
  deleted: (title: string) => `${title} is deleted. The menu can put it back.`,
  recentlyDeleted: "Recently deleted",
  putBack: (title: string) => `Put back ${title}`,
  openFile: "Open a file",
  unreadable: (name: string) => `${name} could not be read.`,
  refusals: {
    "not-text": (file = "That") => `${file} is not text. Nothing has changed.`,
    "no-maze": (file = "what you pasted") => `There is no maze in ${file}. Nothing has changed.`,
  },
  unsaved:
    "The browser’s storage is full or forbidden, so some of your work will not survive a reload. Copy it, or delete other mazes.",
  mazes: (amount: number) => count(amount, "maze"),
  goToMaze: "Go to",
  summary: ({ rolls, unique }: Summary) =>
    rolls ? `${count(rolls, "roll")} · ${unique ? "unique" : "not unique"}` : "no solution",
  output: "Judge output",
  copyAll: "Copy all",

  yourOutput: "Your program's output",
  answerHere: "Paste it here",
  howToCheck:
    "Run your program on the mazes in the box, or on the test pack, which exposes every known mistake. Then paste what it prints.",
  clear: "Clear",
  orRun: "Or let the command line do it all:",
  mendFirst: "Mend the mazes first: their text has a fault.",
  checking: "Checking…",
  accepted: (amount: number) => `${amount.toLocaleString("en")} accepted`,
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
  togetherWith: (mistake: string) => `Together with ${mistake}.`,
  wrongFace: (die: Faces, found?: number) =>
    `With ${lying(die)}, your right face is ${found ?? "wrong"}; it should be ${die.right}.`,
  wrongRoll: (die: Omit<Faces, "right">, way: string, rolled: Faces) =>
    `With ${lying(die)}, a roll ${way} should bring ${lying(rolled)}.`,
  upsideDown: "Up and down are swapped: a roll up brings the front face on top.",
  flush: "A crash or a hang loses what is not flushed. Flush after each maze, or use dice-maze run.",
  remarks,
  checkAgainst: (example: string) => `Check it against “${example}”`,
  watchItFail: "Watch this go wrong",
  lookFirst: "Look here first: ",
  yourWalk: "Your program’s walk",
  noWalk: "Your program prints no walk",
  rightWalk: "What should happen",
  rightDie: "How the die should lie",
  noCause: "No known mistake gives this output. Start with the smallest maze that fails.",
  severalFit: {
    pack: "Several mistakes fit this output. To tell them apart, run your program on the test pack.",
    run: "Several mistakes fit this output. To tell them apart, use dice-maze run.",
    shared: "Several mistakes fit this output. Fix the one that they share, and test again.",
  },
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
  hole: "Empty",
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
  newPuzzle: "New puzzle",
  generator: "New maze",
  aboutGenerator: "Each new maze has one solution. It gives way to the next unless you edit or play it.",
  generated: (name: string) => `${name} is ready.`,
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
  relative: "This address is relative, so the link works only in a page of your own site.",
  longLink: "This link is very long, and some programs will cut it short.",
  noPostAround:
    "A link or a frame cannot see your post. Unless you set a theme and a language under More, it follows the reader’s browser.",
  longPress: "If nothing was downloaded, press and hold the picture to save it.",
  script: "Download dice-maze.js",
  aboutWrite: "For a whole post, with every figure live:",
  rowNames: { shows: "Shows", steps: "Steps", says: "Says", take: "Take" },
  options,
  values,
  parts,
  more: "More",
  setStep: { step: "Start here", end: "End here" },
  stepIsSet: (step: number) => ({ step: `Starts at ${step}`, end: `Ends at ${step}` }),
  clearRolls: "Clear the rolls",
  linkToStep: "Link to this step",
  stepLink: (step: number) => `step ${step}`,
  howToRing: "Click a square to ring it.",
  howToMark:
    "End a line with @start, @illegal, @seen, @taken, @home, @back or @none to light it at those steps, or with @wrong for a red cross.",
  copyFence: "Copy fence",
  png: "PNG of this step",
  forms: { link: "Link", element: "Element", frame: "Frame" },
  barePuzzle: "The die may roll onto a lit square. Can you bring it back to the start?",

  yourPost: "Your post",
  writeHere: "Write Markdown here, or drop a file.",
  newPost: (fence: string) =>
    `# My post\n\nWrite here. Click a figure to change it, or add another from the menu above.\n\n${fence}\n`,
  sides: { text: "Text", post: "Preview" },
  addFigure: "Add a figure",
  startingPoints: {
    solution: "The solution, playing",
    puzzle: "A puzzle for the reader",
    die: "The die and its table",
    graph: "The maze as a graph",
    search: "The search, with code",
    endless: "A search without marks",
    wrong: "A wrong “visited”",
    back: "The way back",
  },
  loadPicture: (name: string) => `Load pictures from their sites: ${name}`,
  onLine: (line: number, what: string) => `Line ${line}: ${what}`,
  problems: (text: string) => ({
    unknown: `“${text}” is no option.`,
    senseless: `the value in “${text}” makes no sense.`,
    unclosed: "this fence is not closed.",
    "extra-text": "this fence holds text that belongs to no maze. Is it closed after its maze?",
    indented: "this fence is indented, so it is shown as code here and gets no picture.",
    element: "this element is no fence, so it is shown as text here and gets no picture.",
  }),
  postTooBig: "A post may have at most 1 MB and 200 figures.",
  notUtf8: (name: string) => `${name} is not in UTF-8. Save it as UTF-8, and open it again.`,
  hostNeeds: "What your site needs",
  hostSteps: [
    "Put dice-maze.js on your site, and add the tag below to the post or to its template.",
    "The figures speak the language of the page’s lang attribute. For Chinese, set it to zh-CN.",
    "VitePress, Astro, Hugo, Hexo and MkDocs each need a few lines of settings: see docs/recipes.md.",
  ],
  scriptTag: "Script tag",
  pictures: "Pictures (zip)",
  downloadZip: "Download the zip",
  postMade: (made: number, left: number) =>
    `${count(made, "picture")}.${left ? ` ${count(left, "fence")} left as written.` : ""}`,
  leftAsItIs: "this fence is left as it is.",
  tooTall: "the browser could not make this picture. Shorten its caption or its code.",
  scriptNotNeeded: "a post of pictures no longer needs this script tag.",
  mustUpload:
    "CSDN does not import pictures from a folder, and Zhihu and WeChat may not either. Upload each in its place, in this order.",
  save: "Save",
};

export type PageWords = typeof en;
