// Loads one of the page's TypeScript modules into Node, for logic that needs no browser.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { root } from './hangtime.mjs';

const esbuild = createRequire(join(root, 'web/package.json'))('esbuild');

/** `path` is below web/src. */
export function importPageModule(path) {
  const entryPoints = [join(root, 'web/src', path)];
  const { outputFiles } = esbuild.buildSync({
    entryPoints,
    bundle: true,
    format: 'esm',
    write: false,
  });
  return import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString('base64')}`
  );
}
