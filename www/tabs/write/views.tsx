import type { VNode } from "preact";
import type { Tools } from "../../shell/tools";
import { PostInput } from "./input";
import { PostView } from "./preview";
import { Writing } from "./writing";

export function writeViews(tools: Tools): Record<"PostView" | "PostInput", VNode> {
  const writing = new Writing(tools);
  return { PostView: <PostView writing={writing} />, PostInput: <PostInput writing={writing} /> };
}
