// A document for the tests that render a post. It runs no script and loads nothing.

import { JSDOM } from "jsdom";

const { window } = new JSDOM("<!doctype html>");
Object.assign(globalThis, { window, document: window.document, NodeFilter: window.NodeFilter });
