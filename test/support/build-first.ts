import { execFileSync } from "node:child_process";

export default function buildFirst() {
  execFileSync(process.execPath, ["scripts/prepare.mjs"], { stdio: "inherit" });
}
