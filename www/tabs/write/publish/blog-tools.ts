// Where each blog tool wants a post's files, and the one line that loads the script under any base path.

import { script } from "../../../share/snippets";

export interface BlogTool {
  /** Paths from the site's root folder. `date` is YYYY-MM-DD. */
  post(name: string, date: string): string;
  pictures(name: string, date: string): string;
  script: string;
  /** `file` is where the line goes. Without one, it goes at the end of the post. */
  line: { file?: string; text: string };
  /** Whether it takes the title from the front matter, and shows it above the post. */
  showsTitle?: true;
  /** Whether it reads `{{` as a template even in code. */
  hasLiquid?: true;
  /** The escapes that it decodes in a Markdown link, which would spoil a figure's maze, caption or code. */
  decodedEscapes?: RegExp;
}

/** The post is a folder's index, with its pictures beside it. */
const inFolder = (parent: string): Pick<BlogTool, "post" | "pictures"> => ({
  post: (name) => `${parent}${name}/index.md`,
  pictures: (name) => `${parent}${name}/`,
});

export const BLOG_TOOLS = {
  Hexo: {
    post: (name) => `source/_posts/${name}.md`,
    // Hexo resolves a picture's name from the site's root, in the post, the index and the feed alike.
    pictures: () => "source/",
    script: "source/",
    line: {
      file: "scripts/dice-maze.js",
      text: `hexo.extend.injector.register("head_end", '<script src="' + hexo.config.root + 'dice-maze.js" defer></script>');`,
    },
    showsTitle: true,
    decodedEscapes: /%26|%2B/,
  },
  Jekyll: {
    post: (name, date) => `_posts/${date}-${name}.md`,
    // By default a post's page is in this folder of the site.
    pictures: (_, date) => `${date.replaceAll("-", "/")}/`,
    script: "",
    line: { text: `<script src="{{ '/dice-maze.js' | relative_url }}" defer></script>` },
    showsTitle: true,
    hasLiquid: true,
  },
  Hugo: {
    ...inFolder("content/posts/"),
    script: "static/",
    line: { file: "layouts/_default/baseof.html", text: '<script src="{{ "dice-maze.js" | relURL }}" defer></script>' },
    showsTitle: true,
  },
  VitePress: {
    ...inFolder(""),
    decodedEscapes: /%/,
    script: "public/",
    line: {
      file: ".vitepress/config.mts",
      text: 'transformHead: ({ siteData }) => [["script", { src: siteData.base + "dice-maze.js", defer: "" }]],',
    },
  },
  Astro: {
    ...inFolder("src/pages/"),
    script: "public/",
    line: {
      file: "src/layouts/Layout.astro",
      text: '<script is:inline src={import.meta.env.BASE_URL.replace(/\\/?$/, "/dice-maze.js")} defer></script>',
    },
  },
  "MkDocs Material": {
    ...inFolder("docs/"),
    script: "docs/",
    line: { file: "mkdocs.yml", text: "extra_javascript: [dice-maze.js]" },
  },
  other: { post: (name) => `${name}.md`, pictures: () => "", script: "", line: { text: script("") } },
} satisfies Record<string, BlogTool>;
