import type { Position } from "../../engine";
import { type Pen, type Point, pointOf } from "./pen";
import { isSame, poseAt, rollsOf, type Scene, squareAt, tipAt } from "./scene";
import type { View } from "./view";

/** Rolls further back than this are not drawn. */
const REACH = 160;
/** Older rolls fade, and lose their arrowheads and numbers; the way further ahead is not dotted. */
const RECENT = 16;
/** A walk this short is shown whole. */
const SHORT = 48;
const MOST_LANES = 4;
/** The room left around each square's number. */
const CLEARANCE = 0.25;

interface Pass {
  roll: number;
  from: Position;
  to: Position;
  /** Every roll between the same two squares. */
  edge: number[];
}

export function drawTrail(pen: Pen, view: View, { board, trail, slots }: Scene): void {
  if (!trail) return;
  const [{ poses, time, showsAhead }, isFaint] = [trail, Boolean(slots)];
  const { palette } = pen;
  const { cell, area } = view;
  const [current, rolls] = [Math.ceil(time), rollsOf(poses)];
  const isVisible = ({ row, column }: Position): boolean =>
    row >= area.top - 1 && row <= area.top + area.rows && column >= area.left - 1 && column <= area.left + area.columns;

  const passes: Pass[] = [];
  const edges = new Map<number, number[]>();
  for (
    let roll = Math.max(1, current - REACH);
    roll <= Math.min(showsAhead ? rolls : current, current + SHORT);
    roll++
  ) {
    const [from, to] = [poseAt(poses, roll - 1), poseAt(poses, roll)];
    if (isVisible(to))
      passes.push({ roll, from, to, edge: file(edges, from.row + to.row, from.column + to.column, roll) });
  }

  const width = Math.max(2, cell * 0.06) * (isFaint ? 0.6 : 1);
  /** The point `share` of the way along a pass, in its own lane. */
  const along = ({ roll, from, to, edge }: Pass, share: number): Point => {
    const lanes = Math.min(edge.length, MOST_LANES);
    const offset = ((edge.indexOf(roll) % lanes) - (lanes - 1) / 2) * (lanes > 2 ? 0.16 : 0.22);
    const [dx, dy] = [to.column - from.column, to.row - from.row];
    const distance = CLEARANCE + share * (1 - 2 * CLEARANCE);
    return pointOf(view, from, dx * distance + (dy ? offset : 0), dy * distance + (dx ? offset : 0));
  };
  const lines = (some: Pass[]) => (): void => {
    for (const pass of some)
      pen.line(along(pass, 0), along(pass, pass.roll > time && pass.roll === current ? tipAt(time) : 1));
  };
  const span = rolls <= SHORT ? rolls : RECENT;
  const between = (first: number, last: number): Pass[] => passes.filter(({ roll }) => roll > first && roll <= last);
  const recent = between(current - span, current);
  const landed = recent.filter(({ roll }) => roll < current || time === current || tipAt(time) === 1);

  pen.stroke(palette.accent, 0.2, width * 0.7, lines(between(0, current - span)));
  pen.fill(palette.accent, 0.5, () => {
    for (const pass of between(current, current + span)) {
      for (const share of [0.1, 0.37, 0.63, 0.9]) pen.disc(along(pass, share), width * 0.4);
    }
  });
  pen.stroke(palette.accent, isFaint ? 0.35 : 0.6, width, lines(recent));
  pen.fill(palette.accent, 1, () => {
    for (const pass of landed) {
      const heading: Point = [pass.to.column - pass.from.column, pass.to.row - pass.from.row];
      pen.arrowhead(along(pass, 0.52), heading, width * 1.3 + 1);
    }
  });

  if (isFaint || cell < 32) return;
  const visits = new Map<number, number[]>();
  const [size, underDie] = [
    Math.max(9, Math.round(cell * 0.135)),
    poseAt(poses, Math.floor(time) + Math.round(tipAt(time))),
  ];
  pen.font(palette.accent, size, 700, "left");
  const labelled = landed.map(({ roll, to }) => ({ roll, to, all: file(visits, to.row, to.column, roll) }));
  for (const { roll, to, all } of labelled) {
    const fitting = Math.max(1, Math.floor((cell * 0.9) / (size * 0.6 * `${roll}·`.length)));
    if (roll !== all.at(-1) || isSame(to, underDie)) continue;
    const [label, corner] = [all.slice(-fitting).join("·"), pointOf(view, to, -0.41, -0.33)];
    // A halo keeps the numbers clear of the lanes that they cross.
    Object.assign(pen.context, {
      strokeStyle: squareAt(board, to) < 0 ? palette.wild : palette.square,
      lineWidth: 3,
    }).strokeText(label, ...corner);
    pen.text(label, corner);
  }
}

/** Adds `roll` to the list kept for a place, and returns that list. */
function file(lists: Map<number, number[]>, row: number, column: number, roll: number): number[] {
  const key = row * 4096 + column;
  const list = lists.get(key) ?? [];
  list.push(roll);
  lists.set(key, list);
  return list;
}
