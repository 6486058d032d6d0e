// Bundles the page into one flat folder. Usage: node build.mjs FOLDER
import { copyFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { parseHeader } from './header.mjs';

const web = fileURLToPath(new URL('..', import.meta.url));
const outdir = process.argv[2];

/** Makes `import groups from 'hangtime.h'` give the parsed script API. */
const scriptApi = {
  name: 'script-api',
  setup(bundler) {
    bundler.onResolve({ filter: /^hangtime\.h$/ }, () => ({
      path: join(web, '../checker/script/hangtime.h'),
    }));
    bundler.onLoad({ filter: /hangtime\.h$/ }, ({ path }) => ({
      contents: JSON.stringify(parseHeader(readFileSync(path, 'utf8'))),
      loader: 'json',
    }));
  },
};

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: { app: join(web, 'src/main.ts') },
  outdir,
  bundle: true,
  minify: true,
  format: 'esm',
  charset: 'utf8',
  target: ['chrome100', 'firefox102', 'safari15.4'],
  logLevel: 'warning',
  plugins: [scriptApi],
});
for (const name of readdirSync(join(web, 'public'))) {
  copyFileSync(join(web, 'public', name), join(outdir, name));
}
