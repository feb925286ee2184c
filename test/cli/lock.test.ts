import { execFileSync } from "node:child_process";
import { existsSync, utimesSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { lock } from "../../src/cli/storage/lock";
import { sandbox } from "../support/program";

vi.mock("node:child_process", async (real) => ({ ...(await real()), execFileSync: vi.fn() }));

/** A lock without a start time, as systems without /proc write it, whose id a live process has. */
function lockedSince(seconds) {
  const box = sandbox();
  const name = `g.jsonl.lock.${process.ppid}`;
  box.write("g.jsonl", "");
  box.write(name, "");
  const written = Date.now() / 1000 - seconds;
  utimesSync(box.path(name), written, written);
  return { claim: () => lock(box.path("g.jsonl"))(), name, path: box.path(name) };
}

const TWO_DAYS = 2 * 86_400;
const answer = (ps, seconds) =>
  vi
    .mocked(execFileSync)
    .mockReturnValue(process.platform === "win32" ? `${seconds}\r\n` : ` ${ps}\n`);

it("ignores a lock that is older than the process with its id", () => {
  const { claim, path } = lockedSince(TWO_DAYS);
  answer("1-23:59:00", TWO_DAYS - 60);
  claim();
  expect(existsSync(path)).toBe(false);
});

it("respects and names a lock whose process is old enough, or of unknown age", () => {
  const { claim, name } = lockedSince(TWO_DAYS);
  answer("2-00:01:00", TWO_DAYS + 60);
  expect(claim).toThrow(name);
  answer("", "");
  expect(claim).toThrow(name);
});
