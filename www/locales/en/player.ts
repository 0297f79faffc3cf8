import type { Direction, Header, Lesson, Pose, Position, Refusal } from "../../engine";
import { at, count } from "../grammar";
import { explainInEnglish } from "./faults";

export const square = (shows: number): string => (shows < 0 ? "is wild" : shows ? `shows ${shows}` : "is empty");

export const en = {
  tag: "en",
  /** Between sentences. */
  space: " ",
  trouble: explainInEnglish,
  working: "Solving…",
  board: (maze: Header) => `${maze.name}: ${maze.rows} by ${maze.columns} squares, start ${at(maze.start)}`,
  startLabel: "START",
  faces: (die: Pose) => [`top ${die.top}`, `front ${die.front}`, `right ${die.right}`],
  net: "The die unfolded. Each arrow is the roll that brings its face up.",
  ways: { up: "up", down: "down", left: "left", right: "right" },
  bar: {
    first: "First step",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    forward: "Step forward",
    last: "Last step",
    scrub: "Step",
    speed: "Speed",
    undo: "Undo",
    redo: "Redo",
    restart: "Restart",
    hint: "Hint",
  },

  start: "Start.",
  stands: (die: Pose) => `The die is on ${at(die)} with ${die.top} on top and ${die.front} in front.`,
  roll: (number: number) => `Roll ${number}.`,
  because: (top: number, to: Position, shows: number, way: Direction) =>
    `Top is ${top} and ${at(to)} ${square(shows)}, so the die rolls ${way}.`,
  again: (roll: number, isSame: boolean) =>
    `It was there at roll ${roll}, lying ${isSame ? "the same" : "another"} way.`,
  ends: {
    unique: "Home, by the only solution.",
    several: "Home, by one of several solutions.",
    home: "Home.",
    unfinished: "The path stops here, without getting home.",
  },
  illegal: "Not allowed.",
  illegalRoll: (number: number): string => (number ? `Roll ${number} is not allowed.` : "Wrong start."),
  refusal: ({ obstacle, from, to, top, shows }: Refusal) =>
    ({
      "off-start": `The path begins on ${at(to)}, but the start is ${at(from)}.`,
      "past-home": `The die is home, so it cannot go on to ${at(to)}.`,
      jump: `${at(to)} is not next to ${at(from)}.`,
      "off-grid": `${at(to)} is off the grid.`,
      empty: `${at(to)} is empty.`,
      mismatch: `Top is ${top}, but ${at(to)} shows ${shows}.`,
    })[obstacle],
  unsolvable: "No solution.",
  impasse: (top: number, needs: number) => ({
    stuck: `The die cannot move at all: no neighbour is wild or shows its top, ${top}.`,
    "empty-start": "The die can reach the outlined squares, but the start is empty, so it cannot roll back onto it.",
    "wrong-face": `The die can reach the outlined squares, but it never stands next to the start with ${needs} on top.`,
  }),

  yourTurn: "Your turn.",
  howToPlay: "Tap a marked square or use the arrow keys, and get back to the start.",
  rollTo: (way: Direction, to: Position, shows: number) => `Roll ${way}: ${at(to)} ${square(shows)}`,
  open: (ways: Direction[]) => (ways.length ? `It can roll ${ways.join(" or ")}.` : "It is stuck."),
  hint: "Hint.",
  advice: (undo: number, way: Direction, rolls: number) =>
    undo
      ? `There is no way home from here. Undo ${count(undo, "roll")}.`
      : `Roll ${way}. Home is ${count(rolls, "roll")} away.`,
  hopeless: "This maze has no way home.",
  won: "Home!",
  score: (rolls: number, shortest: number) =>
    `You took ${rolls} rolls${rolls > shortest ? `; the shortest way takes ${shortest}` : ", and no way is shorter"}.`,

  settings: { search: "Search", order: "Order", visited: "“Visited” remembers", marks: "Marks" },
  values: {
    bfs: "breadth first",
    dfs: "depth first",
    "square-die": "square + top + front",
    square: "square",
    "square-direction": "square + direction",
    "square-top": "square + top",
    "square-die-direction": "square + die + direction",
    kept: "kept",
    erased: "erased",
  },
  order: (letters: string) => letters,
  slots: "Each square has 24 slots, one for each way the die can lie, with a column for each top face.",
  step: (number: number) => `Step ${number}.`,
  backtracked: (states: number) => `It backs out of ${count(states, "state")}.`,
  tries: (from: Position, way: Direction) => `From ${at(from)}, ${way}:`,
  taken: (to: Pose) => `taken. ${at(to)} with top ${to.top}, front ${to.front} is new.`,
  arrived: "taken, and that is the start.",
  seen: (to: Pose) => `refused. ${at(to)} with top ${to.top}, front ${to.front} counts as already seen.`,
  unmatched: (top: number, to: Position, shows: number) => `refused. Top is ${top}, but ${at(to)} ${square(shows)}.`,
  legend: ["done", "current"],
  waiting: (states: number) => ({ bfs: `${states} in the queue`, dfs: `${states} on the path` }),
  listed: { bfs: "Queue:", dfs: "Path, newest first:" },
  entered: (states: number) => `${count(states, "state")} entered`,
  slip: (step: number, lost: Pose) =>
    `Step ${step} first threw away a state that the solution needs: ${at(lost)} with top ${lost.top}, front ${lost.front}.`,
  repeat: (step: number) => `Step ${step} entered a state for the second time.`,
  goToSlip: "Show where it goes wrong",
  outcome: ({ outcome, found, shortest, steps }: Lesson): [string, string] => {
    const right = shortest ? `The shortest solution has ${shortest} rolls.` : "The maze has no solution.";
    const outcomes: Record<Lesson["outcome"], [string, string]> = {
      solved: [`Right: it finds ${found} rolls.`, right],
      "rightly-nothing": ["Right: it finds nothing.", right],
      missed: ["Wrong: it finds nothing.", right],
      detour: [`Wrong: it finds a detour of ${found} rolls.`, right],
      capped: [`Stopped at the cap of ${count(steps, "step")}, with no end in sight.`, right],
    };
    return outcomes[outcome];
  },
};

export type Words = typeof en;
