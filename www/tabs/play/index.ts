// Play: the visitor rolls the die. Each maze's game is saved.

import type { Tab } from "../../shell";

export const play: Tab = {
  name: "play",
  paste: "mazes",
  options: { mode: "play" },
  coversPuzzles: false,
  game: {
    restore({ route, games }) {
      const [board, shared] = [route.mazes.value.board.value, route.options.value];
      const { path, step = "0" } = shared.path || !board ? shared : games.of(board);
      return path ? { path, step } : {};
    },
    save({ route, games, viewer }) {
      const { shownMode: mode, step } = viewer.element;
      const board = mode?.parts.board?.board;
      const { path } = mode?.played?.(viewer.options.value) ?? {};
      if (!board || !path) return;
      games.change(board, { path, step: `${step}`, ...(mode.endsHome && { hidesSolution: false }) });
      route.dropRolls();
    },
  },
  load: async (shell) => (await import(/* webpackChunkName: "tools" */ "./views")).playViews(shell),
};
