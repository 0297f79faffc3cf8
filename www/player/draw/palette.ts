// The player's colours. A host page can replace each but the last with the custom property `--dice-maze-NAME`.

const light = {
  background: "#fff",
  text: "#1f2430",
  muted: "#5c6475",
  border: "#dcd8ce",
  accent: "#0b747c",
  square: "#f1ece2",
  wild: "#fdedbb",
  star: "#b57800",
  die: "#d93a2f",
  pip: "#fff",
  error: "#b3261e",
  highlight: "#7447cf",
  hole: "#1f24300b",
};

export type Palette = typeof light;

const dark: Palette = {
  background: "#1b1f27",
  text: "#e9ebf0",
  muted: "#a3abba",
  border: "#3a414f",
  accent: "#56d6cd",
  square: "#323949",
  wild: "#524623",
  star: "#f2c04e",
  die: "#dc3d32",
  pip: "#fff",
  error: "#ff9088",
  highlight: "#bfa0ff",
  hole: "#0006",
};

export const PALETTES = { light, dark };

/** Defines `--NAME` for each colour, for player.css to use. */
export function paletteCss(): string {
  const declare = ({ hole, ...others }: Palette): string =>
    Object.entries(others).reduce(
      (css, [name, colour]) => `${css};--${name}:var(--dice-maze-${name},${colour})`,
      `--hole:${hole}`,
    );
  return `.frame{${declare(light)}}.dark{${declare(dark)}}`;
}
