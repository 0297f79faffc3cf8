import { execFileSync } from "node:child_process";
import { judge } from "dice-maze";

export const BINARY = "target/release/dice-maze";

/** Random mazes of up to 10 × 10, as `dice-maze tests` prints them. */
export const MANY_MAZES = execFileSync(BINARY, ["tests", "--seed=4471", "--count=10000"], {
  encoding: "utf8",
  maxBuffer: Infinity,
});

/** The judge's output, with each path's rows and columns swapped. */
export const wrongAnswer = (mazes) => judge(mazes).replace(/\((\d+),(\d+)\)/g, "($2,$1)");
