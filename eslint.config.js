import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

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
    files: ["{src,bench,scripts}/**/*.ts"],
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
    // A game must come out the same on every machine, so the lower layers see no outside world.
    files: ["src/{support,engine,game,editions,worlds,playthrough,bot,ui,library}/**"],
    rules: {
      "no-restricted-globals": ["error", "process", "Buffer", "Date", "performance", "console"],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random" },
        { property: "localeCompare" },
        { property: "toLocaleString" },
      ],
    },
  },
);
