// The second stage: starts the tools, and puts their views into the places that index.html leaves for them.

import { render, type VNode } from "preact";
import { Background } from "../../engine/background";
import { startTools } from "../../engine/start-tools";
import { showChecked } from "../check/show";
import { elementOf } from "../frame";
import type { Page } from "../page";
import { Tools, ToolsContext } from "../tools";
import { Answer, Beside } from "./check";
import { Nav } from "./nav";
import { Above, Below, Side } from "./stage";

export async function showTools(page: Page): Promise<void> {
  const background = new Background(await startTools());
  const tools = new Tools(page, background);
  showChecked(tools);
  const views: Record<string, VNode> = {
    nav: <Nav />,
    ".above": <Above />,
    ".beside": <Beside />,
    ".below": <Below />,
    ".answer": <Answer />,
    ".side": <Side />,
  };
  for (const [place, view] of Object.entries(views)) {
    render(<ToolsContext.Provider value={tools}>{view}</ToolsContext.Provider>, elementOf(place));
  }
}
