import type { Position } from "../../engine";
import { at, eachOnce, isSameSquare, type Pose, poseAt } from "../../engine/grid";
import type { Explored } from "../modes/mode";
import { type Layout, NODE, type Node } from "./graph-layout";
import type { Pen } from "./pen";
import type { Point } from "./projection";

/** The start and home may be one state, but only the start has legal rolls. */
const keyOf = (pose: Pose): string => Object.values(pose).join();

interface Drawn {
  /** The first arc between two nodes, which the legend explains. */
  arc: Arc | undefined;
  /** The node that this step is about. */
  changed: Node | undefined;
}

/** `ringed` are squares, all of whose states are ringed. */
export function drawGraph(pen: Pen, layout: Layout, explored: Explored, start: Position, ringed: Position[]): Drawn {
  const { palette, words } = pen;
  const { nodes } = layout;
  const { walk, depth, target, lost = [], mixUp } = explored;
  const entered = new Set(explored.entered.map(keyOf));
  const struck = new Set(lost.map(keyOf));
  const isEntered = (node: Node): boolean => entered.has(keyOf(node.pose));
  const nodeOf = (pose: Pose | undefined): Node | undefined =>
    pose && nodes.find((node) => keyOf(node.pose) === keyOf(pose));
  const current = nodeOf(poseAt(walk, depth));
  const tried = nodeOf(target);

  drawEdges(pen, layout, isEntered);
  const squares = new Set(ringed.map(at));
  const ringedNodes = nodes.filter(({ pose }) => squares.has(at(pose)));
  const twins = eachOnce(ringedNodes.map(({ pose }) => pose)).map((square) =>
    ringedNodes.filter(({ pose }) => isSameSquare(pose, square)),
  );
  const [thrownAway, mistakenFor] = (mixUp ?? []).map(nodeOf);
  const arcs: Arc[] = [];
  if (thrownAway && mistakenFor) arcs.push([thrownAway, mistakenFor, palette.error, words.mistakenFor]);
  else
    for (const [first, second, third] of twins) {
      if (first && second && !third) arcs.push([first, second, palette.highlight, words.sameSquare]);
    }
  for (const arc of arcs) pen.stroke(arc[2], 1, 1.8, () => curve(pen, arc[0].centre, arc[1].centre, ARC_HEIGHT));

  for (const node of nodes) {
    const { pose, centre } = node;
    const [x, y] = centre;
    const shape = (): void => pen.box(centre, NODE.width, NODE.height, 6);
    const isPale = !isEntered(node) && node !== tried;
    const isStruck = struck.has(keyOf(pose)) && !isEntered(node);
    pen.fill(node === current ? palette.die : isPale || node === tried ? palette.background : palette.square, 1, shape);
    if (node === tried && node !== current) pen.fill(isStruck ? palette.error : palette.accent, 0.25, shape);
    if (ringedNodes.includes(node)) pen.stroke(palette.highlight, 1, 2.5, shape);
    else if (isStruck || node === mistakenFor) pen.stroke(palette.error, 1, 1.5, shape);
    else if (isSameSquare(pose, start)) pen.stroke(palette.text, 1, 1.5, shape);
    else pen.stroke(palette.muted, isPale ? 0.3 : 0.55, 1, shape, isPale ? [3, 2] : []);
    const ink = node === current ? palette.pip : isPale ? palette.muted : palette.text;
    pen.font(ink, 11, isPale ? 400 : 700);
    pen.text(`${pose.row},${pose.column}`, [x, y - 5.5], NODE.width - 3);
    pen.font(ink, 10);
    pen.text(`${pose.top}·${pose.front}`, [x, y + 7]);
    if (isStruck)
      pen.stroke(palette.error, 0.85, 1.5, () =>
        pen.line([
          [x - 14, y + 13],
          [x + 14, y - 13],
        ]),
      );
  }
  return { arc: arcs[0], changed: tried ?? current };
}

export type Arc = [from: Node, to: Node, colour: string, label: string];

/** In pixels, above the middle of the nodes that it joins. */
const ARC_HEIGHT = 27;

/** The middle of a curve between two points that bulges upwards, or sideways where they lie one above the other. */
function apex([x, y]: Point, [toX, toY]: Point, height: number): Point {
  const angle = Math.atan((toY - y) / (toX - x));
  return [(x + toX) / 2 + Math.sin(angle) * height, (y + toY) / 2 - Math.cos(angle) * height];
}

function curve(pen: Pen, from: Point, to: Point, height: number): void {
  const [x, y] = apex(from, to, height * 1.33);
  const shift = ([endX, endY]: Point): Point => [endX + x - (from[0] + to[0]) / 2, endY + y - (from[1] + to[1]) / 2];
  pen.curve(from, shift(from), shift(to), to);
}

/** The rolls that first reach a state are solid. The others, mostly rolls back, are dashed. */
function drawEdges(pen: Pen, { nodes, edges, spine }: Layout, isEntered: (node: Node) => boolean): void {
  const { palette } = pen;
  for (const [first, second] of edges) {
    const from = nodes[first] as Node;
    const to = nodes[second] as Node;
    const isTaken = isEntered(from) && isEntered(to);
    if (to.parent !== first || !second) {
      pen.stroke(palette.muted, isTaken ? 0.6 : 0.3, 1, () => curve(pen, from.centre, to.centre, -18), [2, 2.5]);
      continue;
    }
    const isSpine = second < spine;
    const colour = isSpine ? palette.accent : palette.muted;
    const opacity = isTaken ? 1 : 0.35;
    const side = (node: Node, isOut: boolean, reach: number): Point => [
      node.centre[0] + (node.band % 2 === Number(isOut) ? -1 : 1) * (NODE.width / 2 + reach),
      node.centre[1],
    ];
    const bend = from.band === to.band ? 5 : 14;
    pen.stroke(colour, opacity, isSpine ? 2.5 : 1.3, () =>
      pen.curve(side(from, true, 0), side(from, true, bend), side(to, false, bend), side(to, false, 2)),
    );
    pen.fill(colour, opacity, () => pen.arrowhead(side(to, false, 3.5), to.centre, isSpine ? 4.2 : 3.2));
  }
}
