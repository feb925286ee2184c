import { execFileSync } from "node:child_process";

const SECONDS_IN = [1, 60, 3600, 86_400];

/** Asks the system's tools when a process began, in milliseconds since 1970. This is slow. */
export function startOf(pid: number): number | undefined {
  // The time is taken first, so that a slow answer cannot make a process seem younger than it is.
  const now = Date.now();
  const age = process.platform === "win32" ? ageByPowerShell(pid) : ageByPs(pid);
  return age === undefined ? undefined : now - age * 1000;
}

/** `ps` gives `[[days-]hours:]minutes:seconds` in every locale. */
function ageByPs(pid: number): number | undefined {
  const age = outputOf("ps", ["-o", "etime=", "-p", String(pid)]);
  if (!/^[\d:-]+$/.test(age)) return undefined;
  const parts = age.split(/[:-]/).reverse();
  return parts.reduce((sum, part, place) => sum + Number(part) * (SECONDS_IN[place] ?? 0), 0);
}

function ageByPowerShell(pid: number): number | undefined {
  const script = `[long]((Get-Date).ToUniversalTime() - (Get-Process -Id ${pid}).StartTime.ToUniversalTime()).TotalSeconds`;
  const age = outputOf("powershell.exe", ["-NoProfile", "-NonInteractive", "-Command", script]);
  return /^\d+$/.test(age) ? Number(age) : undefined;
}

function outputOf(program: string, args: readonly string[]): string {
  try {
    return execFileSync(program, args, {
      encoding: "utf8",
      stdio: ["ignore", "pipe", "ignore"],
      timeout: 5000,
      windowsHide: true,
    }).trim();
  } catch {
    return "";
  }
}
