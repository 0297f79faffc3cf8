// All that Share and the tabs may use of the shell.

import type { Shell } from "./shell";
import type { Tab as TabOf } from "./tab";

export { Chips } from "./board/chips";
export { FigurePlayer } from "./board/figure-player";
export { DraftBox } from "./documents/draft-box";
export { Documents, openExample } from "./documents/menu";
export * from "./generator";
export { openFiles } from "./paste/open";
export { SAMPLE_INDEX } from "./route";
export type { TabViews } from "./tab";
export type { Shell };
export type Tab = TabOf<Shell>;
