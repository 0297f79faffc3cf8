import { build } from "esbuild";

/** A webpack loader that bundles a worker into a string: from file://, only a Blob can become a worker. */
export default async function bundleWorker() {
  const { outputFiles, metafile } = await build({
    entryPoints: [this.resourcePath],
    alias: this.getOptions().alias,
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
  });
  for (const path of Object.keys(metafile.inputs)) this.addDependency(`${this.rootContext}/${path}`);
  return outputFiles[0].text;
}
