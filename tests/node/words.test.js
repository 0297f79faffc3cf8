// The templates of src/words, against each other and against the Rust that fills them in.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LANGUAGES } from "../../scripts/languages.js";
import { namesOf, root } from "../support.js";

const filesIn = (folder, ending) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(join(root, folder, name), "utf8"));

const templatesOf = (language) =>
  Object.assign({}, ...filesIn(`src/words/${language}`, ".json").map((text) => JSON.parse(text)));
const en = templatesOf("en");
const valuesOf = (template) => [...new Set(template.match(/(?<={)\w+/g))].sort();

test("all languages have the same sentences, with the same values", () => {
  const shape = (templates) => Object.entries(templates).map(([key, template]) => [key, valuesOf(template)]);
  for (const language of LANGUAGES) assert.deepEqual(shape(templatesOf(language)), shape(en));
});

test("each sentence that Rust names has a template", () => {
  const code = filesIn("src", ".rs")
    .join("")
    .replace(/\/\/.*/g, "");
  const keys = [...code.matchAll(/say!\(\s*"([^"{]+)"/g)].map(([, key]) => key);
  assert.ok(keys.length > 0);
  assert.deepEqual(
    keys.filter((key) => !(key in en)),
    [],
  );
});

test("each cause, feature and remark has its sentences", () => {
  const features = namesOf("Feature").flatMap((name) => (name === "direction" ? ["upright", "sideways"] : name));
  const keys = [
    ...namesOf("Cause").flatMap((name) => [`mistake.${name}`, `fix.${name}`]),
    ...features.map((name) => `feature.${name}`),
    ...namesOf("Remark").map((name) => `remark.${name}`),
  ];
  assert.deepEqual(
    keys.filter((key) => !(key in en)),
    [],
  );
});
