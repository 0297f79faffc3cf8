// What each blog tool needs to show fences. Their one source is docs/recipes.md, which the page shows and the tests build.

export interface Recipe {
  tool: string;
  /** An addition goes into a file that the site has already. */
  files: { path: string; text: string; isAddition: boolean }[];
}

/** Each section is a recipe, and each of its fences begins with a comment that names its file. */
export function readRecipes(markdown: string): Recipe[] {
  return markdown
    .split(/^### /m)
    .slice(1)
    .map((section) => ({
      tool: section.slice(0, section.indexOf("\n")),
      files: [...section.matchAll(/^```\w+\n\S+ (\S+)(.*)\n([\s\S]*?)^```/gm)].map(
        ([, path = "", note = "", text = ""]) => ({
          path,
          text,
          isAddition: note.includes("add to yours"),
        }),
      ),
    }));
}
