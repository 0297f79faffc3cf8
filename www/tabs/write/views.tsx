import type { Shell, TabViews } from "../../shell";
import { PostInput } from "./input";
import { PostView } from "./preview";
import { Writing } from "./writing";

export function writeViews(shell: Shell): TabViews {
  const writing = new Writing(shell);
  return {
    above: <PostView writing={writing} />,
    side: <PostInput writing={writing} />,
    addPictures: (files) => writing.ownPictures.add(files),
  };
}
