import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { shellOption, shellPath } from "../../src/ui/wording/shell";

// Each of these was also given to PowerShell 7, which handed on the seed unchanged.
const SEEDS = Object.entries({
  abc: " abc",
  42: " 42",
  "2026-01-31": " 2026-01-31",
  a$b: " 'a$b'",
  "it's": ` "it's"`,
  "@x": ' "@x"',
  "a,b": ' "a,b"',
  "1kb": ' "1kb"',
  "007": ' "007"',
  "-x": ' "-x"',
  "hi!": " 'hi!'",
  "a\\": " 'a\\'",
  "“a”": " '“a”'",
  "it's $5": `='it'"'"'s $5'`,
  "$it’s": `='$it'"’"'s'`,
});

it.each(SEEDS)("writes the seed %s for any shell", (seed, written) => {
  expect(shellOption("--seed", seed)).toBe(`--seed${written}`);
});

it.skipIf(process.platform === "win32")("gives sh each seed as it is", () => {
  const words = SEEDS.map(([seed]) => shellOption("--seed", seed)).join(" ");
  const got = execFileSync("sh", ["-c", `printf '%s\\n' ${words}`], { encoding: "utf8" });
  expect(got.split(/--seed[=\n]/).slice(1)).toEqual(SEEDS.map(([seed]) => `${seed}\n`));
});

it.each([
  ["/games/a-1.jsonl", "/games/a-1.jsonl"],
  ["C:\\My games\\a.jsonl", '"C:\\My games\\a.jsonl"'],
  ["-a.jsonl", "./-a.jsonl"],
  ["/it's/$", `/'it'"'"'s/$'`],
  ["$'", `./'$'"'"`],
])("writes the path %s", (path, written) => {
  expect(shellPath(path)).toBe(written);
});
