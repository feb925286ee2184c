import { fsyncSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { afterEach, expect, it, vi } from "vitest";
import { replaceFile } from "../../src/cli/files/replace-file";
import { sandbox } from "../support/program";

vi.mock("node:fs", async (importReal) => {
  const fs = await importReal();
  return { ...fs, renameSync: vi.fn(fs.renameSync), fsyncSync: vi.fn(fs.fsyncSync) };
});
afterEach(() => void vi.resetAllMocks());

const OLD = "the old text";
const failWith = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

function fileWhoseRenameFails(code) {
  const box = sandbox();
  box.write("file", OLD);
  renameSync.mockImplementation(failWith(code));
  return {
    replace: (text) => replaceFile(box.path("file"), Buffer.from(OLD), Buffer.from(text)),
    folder: () => readdirSync(box.folder).map((name) => readFileSync(box.path(name), "utf8")),
  };
}

it.each([
  ["EPERM", "short"],
  ["EBUSY", "a text that is longer than the old one"],
])("writes in place when a rename gives %s, as Windows does for an open file", (code, text) => {
  const { replace, folder } = fileWhoseRenameFails(code);
  expect(replace(text)).toBe(true);
  expect(folder()).toEqual([text]);
});

it("puts the old bytes back if writing in place fails", () => {
  const { replace, folder } = fileWhoseRenameFails("EPERM");
  // The first sync is that of the draft.
  fsyncSync.mockImplementationOnce(() => {}).mockImplementationOnce(failWith("ENOSPC"));
  expect(() => replace("a text that is longer than the old one")).toThrow("ENOSPC");
  expect(folder()).toEqual([OLD]);
});

it("changes nothing when a rename fails for another reason", () => {
  const { replace, folder } = fileWhoseRenameFails("EIO");
  expect(() => replace("new")).toThrow("EIO");
  expect(folder()).toEqual([OLD]);
});
