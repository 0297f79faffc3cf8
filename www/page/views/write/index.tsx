import type { VNode } from "preact";
import { Writing } from "../../post/writing";
import type { Tools } from "../../tools";
import { PostInput } from "./input";
import { PostView } from "./view";

export function writeViews(tools: Tools): Record<"PostView" | "PostInput", VNode> {
  const writing = new Writing(tools);
  return { PostView: <PostView writing={writing} />, PostInput: <PostInput writing={writing} /> };
}
