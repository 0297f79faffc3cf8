import { h } from "../../common/dom";
import { drawNet, drawWholeNet } from "../draw/net";
import type { Painter } from "../draw/painter";
import { nearestPose } from "../draw/scene";
import { hasBoard, type Mode } from "../modes/mode";
import type { PartMaker } from "./part";
import { Surface } from "./surface";

/** In pixels: a net this wide has its faces named below it. */
const LABELLED = 110;
const LINE_HEIGHT = 17;

export function netPainter(mode: Mode): Painter {
  const poseAt = (time: number) => nearestPose(mode.tumble(time));
  return {
    key: ({ time }) => Object.values(poseAt(time)).join(),
    heights(width) {
      if (!hasBoard(mode)) return { usual: Math.round(Math.min(width, 200) * 0.75 + 36) };
      return { usual: width + (width < LABELLED ? 0 : 3 * LINE_HEIGHT + 6) };
    },
    paint(pen, { width, height }, { time }) {
      const pose = poseAt(time);
      if (!hasBoard(mode)) return drawWholeNet(pen, pose, width, height);
      drawNet(pen, pose, width);
      if (width < LABELLED) return;
      pen.font(pen.palette.muted, 13);
      pen.words.faces(pose).forEach((face, line) => {
        pen.text(face, [width / 2, width + (line + 1) * LINE_HEIGHT - 3]);
      });
    },
  };
}

export const netPart: PartMaker = (mode, desk) => {
  const { words } = desk.look;
  const surface = new Surface(netPainter(mode), desk);
  const about = hasBoard(mode) ? words.net : words.wholeNet;
  const element = h(
    "div",
    { className: hasBoard(mode) ? "net small" : "net", role: "img", title: about },
    surface.canvas,
  );
  const update = (): void =>
    element.setAttribute("aria-label", `${about} ${words.faces(mode.tumble(desk.step).from).join(", ")}`);
  return { element, surface, update, asideWidth: hasBoard(mode) ? 120 : 200 };
};
