/** SVG paths in a box of 24 by 24. */
export const ICONS = {
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  play: "M9 6l10 6-10 6z",
  pause: "M8 6h1v12H8zM15 6h1v12h-1z",
  left: "M19 12H5m6-6l-6 6 6 6",
  right: "M5 12h14m-6-6l6 6-6 6",
  up: "M12 19V5m-6 6l6-6 6 6",
  down: "M12 5v14m-6-6l6 6 6-6",
  restart: "M6 6v12M18 6l-8 6 8 6z",
  undo: "M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-4",
  redo: "M15 5l4 4-4 4m4-4h-9a5 5 0 0 0 0 10h4",
  hint: "M10 21h4m-4-4v-2a6 6 0 1 1 4 0v2z",
  more: "M5 12h.5m6.25 0h.5m6.25 0h.5",
  screen: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
};
