// Places a graph's nodes. The spine runs along lane 0, a column to a roll, and each dead end takes the nearest
// lane that is free. Where the columns outrun the width, the whole snakes back in a band below.

import type { Graph } from "../../engine";
import { type Pose, poseAt } from "../../engine/grid";
import type { Point } from "./projection";

/** In pixels. */
export const NODE = { width: 30, height: 29 };
export const LANE = 34;
const LEAST_PITCH = 37;
const MOST_PITCH = 52;
const BAND_GAP = 10;
/** For the bends at the ends of a band. */
const SIDE_MARGIN = 9;

export interface Node {
  pose: Pose;
  parent: number;
  column: number;
  lane: number;
  band: number;
  centre: Point;
}

export interface Layout {
  nodes: Node[];
  edges: Graph["edges"];
  /** The first so many nodes are the spine. */
  spine: number;
  height: number;
}

export function columnsIn(width: number): number {
  return Math.max(3, Math.floor((width - 2 * SIDE_MARGIN) / LEAST_PITCH));
}

function assignLanes(nodes: Node[], spine: number): void {
  const childrenOf = (parent: number): number[] =>
    [...nodes.keys()].filter((node) => node && nodes[node]?.parent === parent);
  /** The longest line of descendants from a node. */
  const lineFrom = (node: number): number[] => [
    node,
    ...childrenOf(node)
      .map(lineFrom)
      .reduce((longest, line) => (line.length > longest.length ? line : longest), []),
  ];
  const taken = new Set<string>();
  const placeLine = (line: number[], near: number): void => {
    const members = line.map((node) => nodes[node] as Node);
    const isFree = (lane: number): boolean => members.every(({ column }) => !taken.has(`${column},${lane}`));
    let lane = near;
    // Outwards from the spine first, so that branches seldom cross it.
    for (let tries = 1; !isFree(lane); tries++) {
      lane = near + (near > 0 ? 1 : -1) * Math.ceil(tries / 2) * (tries % 2 ? 1 : -1);
    }
    for (const member of members) {
      member.lane = lane;
      taken.add(`${member.column},${lane}`);
    }
    for (const child of line.flatMap(childrenOf).filter((child) => !line.includes(child)))
      placeLine(lineFrom(child), lane);
  };
  placeLine(spine > 1 ? [...nodes.keys()].slice(0, spine) : lineFrom(0), 0);
}

/** With `lanes`, it is one band of that many lanes, and the nodes outside it are placed out of sight. */
export function layOut({ poses, parents, edges }: Graph, spine: number, width: number, lanes?: number): Layout {
  const nodes: Node[] = [];
  parents.forEach((parent, node) => {
    const column = (nodes[parent]?.column ?? -1) + 1;
    nodes.push({ pose: poseAt(poses, node), parent, column, lane: 0, band: 0, centre: [0, 0] });
  });
  assignLanes(nodes, spine);

  const length = Math.max(...nodes.map(({ column }) => column)) + 1;
  const bands = lanes ? 1 : Math.ceil(length / columnsIn(width));
  const columns = lanes ? columnsIn(width) : Math.ceil(length / bands);
  const pitch = Math.min(MOST_PITCH, (width - 2 * SIDE_MARGIN) / columns);
  let top = 0;
  for (let band = 0; band < bands; band++) {
    const members = nodes.filter(({ column }) => lanes || Math.floor(column / columns) === band);
    const first = lanes ? -(lanes >> 1) : Math.min(...members.map(({ lane }) => lane));
    const last = lanes ? lanes >> 1 : Math.max(...members.map(({ lane }) => lane));
    for (const node of members) {
      const place = node.column - band * columns - (columns - 1) / 2;
      node.band = band;
      node.centre = [width / 2 + (band % 2 ? -place : place) * pitch, top + (node.lane - first + 0.5) * LANE];
    }
    top += (last - first + 1) * LANE + BAND_GAP;
  }
  return { nodes, edges, spine, height: top - BAND_GAP };
}
