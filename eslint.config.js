import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/*.spec.ts', '**/testing/**'];

/** The `Math` functions that differ between JavaScript engines, and `random`. */
const unportableMath =
  `acos acosh asin asinh atan atan2 atanh cbrt cos cosh exp expm1 hypot log log10
  log1p log2 pow random sin sinh tan tanh`.split(/\s+/);

const forbidImports = (regex, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ regex, message }] }],
});

export default defineConfig(
  { ignores: ['dist', 'lib', '.astro', 'test-results'] },
  js.configs.recommended,
  typescript.configs.recommended,
  svelte.configs.recommended,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
  },
  {
    files: ['{engine,playground,site,content}/**/*.ts'],
    ignores: [...tests, '**/*.astro/*'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },

  // Imports go one way: site → playground → engine.
  {
    files: ['playground/**'],
    ignores: ['**/*.spec.ts'],
    rules: forbidImports('(^|/)site/', 'The playground must not depend on the site.'),
  },
  {
    files: ['engine/**/*.ts'],
    ignores: tests,
    rules: forbidImports(
      '(^|/)(site|playground)/|^node:',
      'The engine knows nothing of pages, editors or Node.',
    ),
  },
  {
    files: ['content/**'],
    ignores: tests,
    rules: forbidImports(
      '^[^.]|(^|/)(engine|playground|site)/',
      "Content uses only what a reader's script can.",
    ),
  },

  // A simulation must give the same numbers everywhere. The renderer and hosts only show them.
  {
    files: ['engine/**/*.ts'],
    ignores: [...tests, 'engine/graphics/renderer/**', 'engine/host/**', 'engine/bench/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...unportableMath.map((property) => ({
          object: 'Math',
          property,
          message: 'Use engine/math/portable.ts, or an.random.',
        })),
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: '[operator="**"], [operator="**="]',
          message: 'Use pow from engine/math/portable.ts.',
        },
      ],
      'no-restricted-globals': [
        'error',
        ...[
          'Date',
          'performance',
          'setTimeout',
          'setInterval',
          'crypto',
          'fetch',
          'window',
          'document',
        ],
      ],
    },
  },
);
