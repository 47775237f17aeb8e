import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { noBareText } from './scripts/lib/no-bare-text.mjs';

export const TESTS = ['test/**', '**/*.test.{ts,tsx}', 'playwright.config.ts'];

const DEEP_IMPORTS = { regex: '^\\.\\./\\.\\./(?!.*\\.(svg|json)$)', message: 'Use an alias, such as @domain/.' };

export default defineConfig(
  { ignores: ['dist', 'data', 'coverage', 'test-results', '**/*.generated.ts'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { rules: { eqeqeq: 'error', '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  { files: ['**/*.{ts,tsx}'], rules: { 'no-restricted-imports': ['error', { patterns: [DEEP_IMPORTS] }] } },
  {
    // These loop over typed arrays, whose every element the compiler takes for possibly missing.
    files: ['projections/traffic/{segments,scan,settled,tallies}/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  { files: ['frontend/**/*.{ts,tsx}'], ignores: TESTS, extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['frontend/src/{features,app/routes}/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          paths: [{ name: 'antd', importNames: ['Modal', 'Drawer'], message: 'Use lib/ui/dialog, which Back closes.' }],
          patterns: [DEEP_IMPORTS],
        },
      ],
    },
  },
  {
    files: ['frontend/src/{app,features,lib}/**'],
    ignores: TESTS,
    plugins: { linkfold: { rules: { 'no-bare-text': noBareText } } },
    rules: { 'linkfold/no-bare-text': 'error' },
  },
  {
    files: ['domain/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'process', 'fetch', 'crypto', 'performance', 'setTimeout', 'Buffer'],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name=Date][arguments.length=0]', message: 'The domain has no clock.' },
        { selector: 'MemberExpression[property.name=/^(now|random)$/]', message: 'The domain is pure.' },
      ],
    },
  },
);
