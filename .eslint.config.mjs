// The linters are installed under tests/, so that building the page does not need them.
import { createRequire } from 'node:module';

const require = createRequire(new URL('tests/package.json', import.meta.url));
const globals = require('globals');

const markupSinks = ['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
  property,
  message: 'Text must stay text: build elements with el() from dom.ts.',
}));

export default [
  { ignores: ['**/fixtures/**'] },
  require('@eslint/js').configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'], 'prefer-const': 'error', 'no-var': 'error' } },
  ...require('typescript-eslint').configs.strict.map((config) => ({
    ...config,
    files: ['**/*.ts'],
  })),
  { files: ['web/src/**/*.ts'], rules: { 'no-restricted-properties': ['error', ...markupSinks] } },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  // These hand functions to the browser.
  {
    files: ['tests/browser/**', 'tests/support/browser.mjs'],
    languageOptions: { globals: globals.browser },
  },
];
