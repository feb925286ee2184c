import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

/** The compiler knows these for the sake of src/web, and no other layer may use them. */
const PAGE_GLOBALS = Object.keys(globals.browser).filter((name) => !(name in globals.node));

export default defineConfig(
  { ignores: ["dist", "coverage"] },
  {
    extends: [js.configs.recommended],
    languageOptions: { globals: globals.node },
    linterOptions: { noInlineConfig: true },
  },
  { files: ["bin/*.js"], languageOptions: { sourceType: "commonjs" } },
  { files: ["test/**/*.ts", "*.ts"], extends: [ts.configs.recommended] },
  {
    // A test that sleeps passes or fails by the machine's speed. test/support/pty.ts has better ways.
    files: ["test/**/*.test.ts"],
    rules: {
      "no-restricted-globals": ["error", "setTimeout", "setInterval", "performance"],
      "no-restricted-imports": ["error", "node:timers", "node:timers/promises", "@lydell/node-pty"],
    },
  },
  {
    files: ["{src,bench,scripts}/**/*.{ts,tsx}"],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    // The app layer may use clocks and timers, but nothing that a browser lacks.
    files: ["src/app/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...Object.keys(globals.node).filter((name) => !(name in globals.browser)),
        ...PAGE_GLOBALS,
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "Identifier[name=/^(NodeJS|Buffer)$/]",
          message: "Only cli/ may use Node's types.",
        },
      ],
    },
  },
  { files: ["src/cli/**"], rules: { "no-restricted-globals": ["error", ...PAGE_GLOBALS] } },
  {
    files: ["src/web/**/*.{ts,tsx}"],
    rules: { "no-restricted-globals": ["error", "process", "Buffer"] },
  },
  {
    // A game must come out the same on every machine, so the lower layers see no outside world.
    files: ["src/{support,engine,game,editions,worlds,playthrough,bot,ui,library}/**"],
    rules: {
      "no-restricted-globals": [
        "error",
        "process",
        "Buffer",
        "Date",
        "performance",
        "console",
        ...PAGE_GLOBALS,
      ],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random" },
        { property: "localeCompare" },
        { property: "toLocaleString" },
      ],
    },
  },
);
