import { Chips, type Shell, Switches, type TabViews } from "../../shell";

export function searchViews(shell: Shell): TabViews {
  return { above: <Chips shell={shell} />, below: <Switches shell={shell} parts={["graph", "slots"]} /> };
}
