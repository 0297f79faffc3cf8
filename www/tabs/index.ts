// The page's tabs, from left to right. To add one, make a folder that exports a `Tab`, and list it here.
// The order matters: a link or a paste opens in the first tab that suits it.

import type { Tab } from "../shell";
import { check } from "./check";
import { create } from "./create";
import { play } from "./play";
import { search } from "./search";
import { watch } from "./watch";
import { write } from "./write";

export const TABS: Tab[] = [watch, play, search, check, create, write];
