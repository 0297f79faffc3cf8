// The engine's functions beyond the player's, once `start-tools.ts` has started them. The page loads them
// after the die shows.

export * from "#tools/engine.js";
