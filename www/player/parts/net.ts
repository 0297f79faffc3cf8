import { h } from "../../common/dom";
import type { Pose } from "../../engine/grid";
import { drawNet, drawWholeNet } from "../draw/net";
import type { Painter } from "../draw/painter";
import { nearestPose } from "../draw/scene";
import type { PartSources } from "../modes/mode";
import type { PartMaker } from "./part";
import { Surface } from "./surface";

/** In pixels: a net this wide has its faces named below it. */
const LABELLED = 110;
const LINE_HEIGHT = 17;

export function netPainter({ mode, isWhole }: PartSources["net"]): Painter {
  const poseAt = (time: number): Pose => nearestPose(mode.tumble(time));
  return {
    key: ({ time }) => Object.values(poseAt(time)).join(),
    heights(width) {
      if (isWhole) return { usual: Math.round(Math.min(width, 200) * 0.75 + 36) };
      return { usual: width + (width < LABELLED ? 0 : 3 * LINE_HEIGHT + 6) };
    },
    paint(pen, { width, height }, { time }) {
      const pose = poseAt(time);
      if (isWhole) return drawWholeNet(pen, pose, width, height);
      drawNet(pen, pose, width);
      if (width < LABELLED) return;
      pen.font(pen.palette.muted, 13);
      pen.words.faces(pose).forEach((face, line) => {
        pen.text(face, [width / 2, width + (line + 1) * LINE_HEIGHT - 3]);
      });
    },
  };
}

export const netPart: PartMaker<"net"> = (source, player, words) => {
  const { mode, isWhole } = source;
  const surface = new Surface(netPainter(source), player);
  const about = isWhole ? words.wholeNet : words.net;
  const element = h("div", { className: isWhole ? "net" : "net small", role: "img", title: about }, surface.canvas);
  const update = (): void =>
    element.setAttribute("aria-label", `${about} ${words.faces(mode.tumble(player.step).from).join(", ")}`);
  return { element, surface, update, asideWidth: isWhole ? 200 : 120 };
};
