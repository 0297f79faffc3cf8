import { Chips, type Shell, type TabViews } from "../../shell";

export function searchViews(shell: Shell): TabViews {
  return { above: <Chips shell={shell} />, viewMenu: ["graph", "slots"] };
}
