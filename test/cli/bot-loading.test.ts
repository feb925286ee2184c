import { expect, it } from "vitest";
import { loadFailure } from "../../src/cli/simulation/user-bot";

const withCode = (code) => Object.assign(new Error("no luck"), { code });

// These are the errors of Node 22, which runs TypeScript by removing its types.
it.each([
  ["an enum", withCode("ERR_UNSUPPORTED_TYPESCRIPT_SYNTAX")],
  ["an import without its extension", withCode("ERR_MODULE_NOT_FOUND")],
  ["an import of a folder", withCode("ERR_UNSUPPORTED_DIR_IMPORT")],
  ["a type imported as a value", new SyntaxError("does not provide an export named 'Bot'")],
  ["a CommonJS package", new SyntaxError("Unexpected token 'export'")],
])("tells how to compile a TypeScript bot with %s", (_, error) => {
  expect(loadFailure(error, "bot.ts")).toMatch(/npx esbuild bot.ts .* --bot bot.built.mjs$/);
  expect(loadFailure(error, "bot.mjs")).not.toContain("esbuild");
});

it("only reports an error that compiling would not mend", () => {
  expect(loadFailure(new RangeError("too far"), "mine.ts")).toBe("RangeError: too far");
});
