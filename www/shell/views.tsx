// The second stage: starts the tools, and puts their views into the places that index.html leaves for them.

import { render, type VNode } from "preact";
import { Background } from "../engine/background";
import { startTools } from "../engine/start-tools";
import { showChecked } from "../tabs/check/mode";
import { Answer, Beside } from "../tabs/check/views";
import { Above, Below, Side } from "./board/switches";
import { elementOf } from "./header/header";
import { Nav } from "./header/nav";
import type { Page } from "./shell";
import { Tools, ToolsContext } from "./tools";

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
