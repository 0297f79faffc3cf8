export { PostInput } from "./input";
export { side } from "./state";
export { PostView } from "./view";
