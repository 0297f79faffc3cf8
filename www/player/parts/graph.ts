import { h, scrollWithin } from "../../common/dom";
import { findWalk, type Graph, type Position, stateGraph } from "../../engine";
import { type Pose, pickPoses, rollsOf } from "../../engine/grid";
import type { Options } from "../../figure/options";
import type { Words } from "../../locales";
import { type Arc, drawGraph } from "../draw/graph";
import { columnsIn, LANE, type Layout, layOut, NODE } from "../draw/graph-layout";
import type { Instant, Painter, Size } from "../draw/painter";
import type { Pen } from "../draw/pen";
import type { Point } from "../draw/projection";
import { highlightsOn } from "../modes/highlights";
import type { Explored, MazeMode } from "../modes/mode";
import { followPointer } from "./board";
import type { PartMaker } from "./part";
import { Surface } from "./surface";

/** A graph of more states shows the part around the die, in so many lanes. */
const MOST_STATES = 150;
const LANES = 5;
/** In pixels: room for a arc above the first lane, and for an arc below the last. */
const ABOVE = 22;
const BELOW = 6;

export class GraphPainter implements Painter {
  /** The layout that was painted last. */
  layout: Layout | undefined;
  /** The y coordinate at which the current step's node was painted. */
  changedAt = 0;
  /** The last painted arc between two nodes. The legend explains it. */
  arc: Arc | undefined;
  readonly #mode: MazeMode;
  readonly #highlights: Position[];
  readonly #whole: { graph: Graph; spine: number; width?: number; layout?: Layout } | undefined;

  constructor(mode: MazeMode, options: Options) {
    const { search, order } = options;
    const { numbers } = mode.board;
    const solution = findWalk(numbers, search, order).poses;
    const spine = rollsOf(solution) + 1;
    const graph = spine <= MOST_STATES ? stateGraph(numbers, solution, MOST_STATES) : undefined;
    this.#mode = mode;
    this.#highlights = highlightsOn(mode.board, options);
    this.#whole = graph?.isWhole ? { graph, spine } : undefined;
  }

  key({ step, pointed }: Instant): string {
    return [
      step,
      this.#mode.length,
      ...Object.values(this.#mode.tumble(step).from),
      pointed?.row,
      pointed?.column,
    ].join();
  }

  heights(width: number): { usual: number } {
    return { usual: ABOVE + (this.#wholeLayout(width)?.height ?? LANES * LANE) + BELOW };
  }

  paint(pen: Pen, { width }: Size, { step, pointed }: Instant): void {
    const explored = this.#mode.explored(step);
    const layout = this.#wholeLayout(width) ?? this.#layOutAround(explored, width);
    this.layout = layout;
    const { arc, changed } = pen.isolated(() => {
      if (!this.#whole) pen.clip({ x: 0, y: ABOVE, width, height: LANES * LANE });
      pen.translate(0, ABOVE);
      return drawGraph(pen, layout, explored, this.#mode.board.start, pointed ? [pointed] : this.#highlights);
    });
    this.changedAt = ABOVE + (changed?.centre[1] ?? 0);
    this.arc = arc;
  }

  /** The legend's text. */
  legend(words: Words): string {
    return [words.graphKey, ...(this.#whole ? [] : [words.graphPart(MOST_STATES)])].join(words.space);
  }

  stateUnder([x, y]: Point): Pose | undefined {
    const isUnder = ([nodeX, nodeY]: Point): boolean =>
      Math.abs(x - nodeX) <= NODE.width / 2 + 4 && Math.abs(y - ABOVE - nodeY) <= LANE / 2;
    return this.layout?.nodes.find(({ centre }) => isUnder(centre))?.pose;
  }

  #wholeLayout(width: number): Layout | undefined {
    const whole = this.#whole;
    if (whole && whole.width !== width)
      Object.assign(whole, { width, layout: layOut(whole.graph, whole.spine, width) });
    return whole?.layout;
  }

  /**
   * Lays out the part of a large graph around the die. It advances a page at a time, so that it does not shift at every
   * roll.
   */
  #layOutAround({ walk, depth }: Explored, width: number): Layout {
    const columns = columnsIn(width);
    const first = Math.max(0, depth - 1) - (Math.max(0, depth - 1) % (columns - 2));
    const steps = Array.from({ length: Math.min(columns, rollsOf(walk) - first + 1) }, (_, place) => first + place);
    const graph = stateGraph(this.#mode.board.numbers, pickPoses(walk, steps), columns * 3);
    return layOut(graph, steps.length, width, LANES);
  }
}

export const graphPart: PartMaker<"graph"> = (mode, player, words) => {
  const painter = new GraphPainter(mode, player.options);
  const surface = new Surface(painter, player);
  const spoken = h("p", { className: "unseen", "aria-live": "polite" });
  const box = h(
    "div",
    { className: "nodes scrolls", tabIndex: 0, role: "application", "aria-label": words.graph },
    surface.canvas,
    spoken,
  );
  followPointer(box, (event) => player.point(event && painter.stateUnder(surface.pointOf(event))));

  let chosen = -1;
  box.onkeydown = (event) => {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const { nodes = [], edges = [] } = painter.layout ?? {};
    if (!move) return;
    event.preventDefault();
    event.stopPropagation();
    chosen = Math.max(0, Math.min(nodes.length - 1, chosen + move));
    const pose = nodes[chosen]?.pose;
    const next = edges.flatMap(([from, to]) => (from === chosen && nodes[to]?.pose) || []);
    player.point(pose);
    spoken.textContent = pose ? words.node(pose, next) : "";
  };
  box.onblur = () => chosen >= 0 && player.point(undefined);
  // The legend is outside the scrolling box. A hidden copy of its longest line reserves its height.
  const arc = h("p");
  const arcs = h(
    "div",
    { className: "steady" },
    h("div", { "aria-hidden": "true" }, h("p", {}, words.mistakenFor)),
    arc,
  );
  surface.painted = () => {
    arc.textContent = painter.arc?.[3] ?? "";
    arc.style.color = painter.arc?.[2] ?? "";
  };
  const update = (): void => scrollWithin(box, painter.changedAt - LANE, 2 * LANE);
  return { element: h("div", { className: "graph" }, box, h("p", {}, painter.legend(words)), arcs), surface, update };
};
