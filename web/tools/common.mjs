// What the page's bundle and the HTML report's share.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const BROWSERS = ['chrome100', 'firefox102', 'safari15.4'];

/** The licences of the packages in the bundle, which ask to travel with it. */
export function licences(inputs) {
  const folders = inputs.flatMap((path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)]
    .map(
      (folder) =>
        `== ${folder.split('node_modules/').at(-1)} ==\n\n${readFileSync(join(folder, 'LICENSE'))}`,
    )
    .join('\n');
}
