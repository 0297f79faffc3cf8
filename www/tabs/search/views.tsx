import { Chips } from "../../shell/board/chips";
import { Switches } from "../../shell/board/switches";
import type { Shell } from "../../shell/shell";
import type { TabViews } from "../../shell/tab";

export function searchViews(shell: Shell): TabViews {
  return { above: <Chips shell={shell} />, below: <Switches shell={shell} parts={["graph", "slots"]} /> };
}
