import faults from "../../../src/words/en/faults.json";
import type { Board, Conclusion, Direction, Fault, Position, Refusal, SearchResult, Visited } from "../../engine";
import { at, type Faces, type Pose } from "../../engine/grid";
import { explainFault, explainRefusal } from "../faults";
import { count } from "../fill";
import about from "./about.json";

export const square = (shows: number): string => (shows < 0 ? "is wild" : shows ? `shows ${shows}` : "is empty");
const sign = (shows: number): string => `the ${shows < 0 ? "star" : shows}`;
const reasons = { erased: "its mark is erased", direction: "by another roll", unmarked: "nothing remembers that" };
const lying = (die: Faces): string => `top ${die.top}, front ${die.front}`;
const state = (pose: Pose): string => `${at(pose)} with ${lying(pose)}`;

const words = {
  tag: about.tag,
  /** Between sentences. */
  space: " ",
  fault: (fault: Fault) => explainFault(faults, fault),
  loading: "Loading the maze…",
  working: "Solving…",
  board: (maze: Board) => `${maze.name}: ${maze.rows} by ${maze.columns} squares, start ${at(maze.start)}`,
  startLabel: "START",
  queueLabel: "QUEUE",
  net: "The die unfolded, with its top in the middle.",
  ways: { up: "up", down: "down", left: "left", right: "right" },
  bar: {
    back: "Step back",
    play: "Play",
    pause: "Pause",
    forward: "Step forward",
    scrub: "Step",
    speed: "Speed",
    undo: "Undo",
    redo: "Redo",
    restart: "Restart",
    hint: "Hint",
    fullScreen: "Full screen",
    more: "More",
  },

  start: "Start.",
  stands: (die: Pose) => `The die is on ${at(die)} with ${die.top} on top and ${die.front} in front.`,
  roll: (number: number) => `Roll ${number}.`,
  mayRoll: (die: Pose) => `On ${at(die)}, ${die.top} is on top, so the die may roll onto a ${die.top} or a star.`,
  liesTheSame: (roll: number) => `It lies as at roll ${roll}.`,
  goes: (way: Direction) => `It goes ${way}.`,
  rolls: (top: number, way: Direction, onto: number) => `${top} on top: ${way} onto ${sign(onto)}.`,
  ends: {
    unique: "Home, by the only solution.",
    several: "Home, by one of several solutions.",
    home: "Home.",
    unfinished: "The path stops here, without getting home.",
  },
  illegal: "Not allowed.",
  illegalRoll: (number: number): string => (number ? `Roll ${number} is not allowed.` : "Wrong start."),
  refusal: (refusal: Refusal) => explainRefusal(faults, refusal),
  unsolvable: "No solution.",
  impasse: (top: number, needs: number, has: number[]) => ({
    stuck: `The die cannot move at all: no neighbour is wild or shows its top, ${top}.`,
    "empty-start": "The start is empty, so the die cannot roll back onto it.",
    "wrong-face": `The start needs ${needs} on top, but next to it the die only ever has ${has.join(" or ")}.`,
  }),
  greyed: "It can never reach the grey squares.",
  deadEnd: (die: Pose) => `A dead end: no neighbour of ${at(die)} is a ${die.top} or a star.`,
  leadsNowhere: (die: Pose) => `No roll from ${at(die)} leads home.`,

  fromTheEnd: "The way back.",
  back: (step: number) => `Back ${step}.`,
  backTo: (square: Position) => `To ${at(square)}.`,
  takenOff: (roll: number, square: Position) => `Roll ${roll} is taken off the list of ${at(square)}.`,
  cameFrom: (roll: number, here: Position, from: Position) =>
    `The last entry of ${at(here)} is roll ${roll}, from ${at(from)}.`,
  needsOrder: (roll: number, from: Position) =>
    `Roll ${roll} entered it too, from ${at(from)}: only the order says which is next.`,
  recovered: "This is the start, and the whole path is recovered.",
  visitsKey: "Entries: roll, direction, top·front",
  noSquareTwice: "No square is entered twice.",
  asWritten: "↩ Back to the figure as written",

  yourTurn: "Your turn.",
  howToPlay: "Tap a lit square or use the arrow keys, and get back to the start.",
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
    "square-die": "square + die",
    square: "square",
    "square-direction": "square + direction",
    "square-top": "square + top",
    "square-die-direction": "square + die + direction",
    none: "nothing",
    kept: "marks kept",
    erased: "marks erased",
  },
  order: (ways: Direction[]) => ways.join(", "),
  slots: (slots: number) => `Rings: “visited” has ${count(slots, "slot")} a square. A solid dot is a mark.`,
  step: (number: number) => `Step ${number}.`,
  backtracked: (states: number) => `It backs out of ${count(states, "state")}.`,
  tries: (way: Direction, to: Position) => `It tries ${way}, to ${at(to)}:`,
  fits: (top: number, shows: number) => `its ${top} matches ${sign(shows)}.`,
  unmatched: (top: number, shows: number) => `that square ${square(shows)}, but ${top} is on top. Refused.`,
  remembered: (to: Pose, way: Direction): Record<Visited, string> => ({
    "square-die": `This square with ${lying(to)}`,
    square: "This square",
    "square-direction": `This square by a roll ${way}`,
    "square-top": `This square with top ${to.top}`,
    "square-die-direction": `This state by a roll ${way}`,
    none: "",
  }),
  taken: (remembered: string) => `${remembered} is new. Taken.`,
  outcomes: { taken: "taken.", home: "home.", illegal: "refused.", seen: "seen before." },
  takenUnmarked: "Taken, and not remembered.",
  takenAgain: (step: number, why: keyof typeof reasons) =>
    `This state was entered at step ${step}, but ${reasons[why]}. Taken again.`,
  seen: (remembered: string, step: number) => `${remembered} was seen at step ${step}. Skipped.`,
  layOtherwise: "But the die lay another way then.",
  waiting: (states: number) => ({ bfs: `Queue (${states}):`, dfs: `Path (${states}):` }),
  entered: (states: number) => `${count(states, "state")} entered`,
  mistake: (step: number, lost: Pose) =>
    `Step ${step} first threw away a state that the solution needs: ${state(lost)}.`,
  repeat: (step: number) => `Step ${step} entered a state for the second time.`,
  circles: (step: number, earlier: number) =>
    `Step ${step} repeats step ${earlier}, so it goes round the red circle for ever.`,
  swells: (entered: number, repeats: number) => `Of the ${entered} states that it entered, ${repeats} were repeats.`,
  goToMistake: "Show where it goes wrong",
  conclusions: ({ found }: SearchResult, steps: number): Record<Conclusion, string> => ({
    solved: `Right: it finds ${found} rolls.`,
    "rightly-nothing": "Right: it finds nothing.",
    missed: "Wrong: it finds nothing.",
    detour: `Wrong: it finds a detour of ${found} rolls.`,
    capped: `Stopped at the cap of ${count(steps, "step")}, with no end in sight.`,
    circles: "Wrong: it never ends.",
    swells: "Stopped: the queue swells.",
  }),
  slow: "The answer is right, but the time is not.",
  finds: (rolls: number): string => (rolls ? `It finds ${rolls} rolls.` : "It finds nothing."),
  slowElsewhere: "On other mazes it enters the same states again and again.",
  wrongElsewhere: "That is luck: on other mazes this “visited” fails.",
  shortest: (rolls: number): string =>
    rolls ? `The shortest solution has ${rolls} rolls.` : "The maze has no solution.",

  sinceStep: (step: number) => `since step ${step}`,
  wrongLine: "This line is the mistake",
  code: "The search as code",
  graph: "The maze as a graph of states. The up and down arrow keys read them one by one.",
  graphKey: "Each node is a state: row,column above top·front.",
  graphPart: (limit: number) => `Over ${limit} states: these are the ones near the die.`,
  node: (pose: Pose, next: Pose[]) =>
    `${state(pose)} leads ${next.length ? `to ${next.map(at).join(" and ")}` : "nowhere"}.`,
  sameSquare: "Arc: two states of the same square",
  mistakenFor: "Arc: the struck state is mistaken for the other",

  die: "A die",
  rollWay: (way: Direction) => `Roll ${way}`,
  rolled: (way: Direction) => `It rolled ${way}.`,
  hasOnRight: (die: Faces) => `Top ${die.top}, front ${die.front}: ${die.right} is on the right.`,
  bringsUp: (left: number, right: number) => `Rolling left brings up ${left}; rolling right brings up ${right}.`,
  mirrored: (die: Faces) => `The mirror image has ${lying(die)} and right ${die.right}.`,
  dice: ["this die", "its mirror image"],
  sides: ["", "back", "left", "right", "front", "bottom"],
  table: "Right face, by top (rows) and front",
  neighbours: "The faces around each front face",
  neighbourHeadings: ["Front", "Clockwise", "Back"],
  copyArray: "Copy as an array",
  copyForC: "Copy for C",
  copied: "Copied",
};

export type Words = typeof words;

export default words;
