import { expect, it } from "vitest";
import { readScript } from "../../src/cli/files/script-file";

const OWN_WORLD = '| edition = "adventure"\n| goal = "flag"\n| [[zone]]\n| map = "m.>"';

it.each([
  ["map quest\nseed q2-pear\nhero luigi", /^a\.txt:2: the seed "q2-pear"/],
  ["map quest\nrank 2\nhero bob", /^a\.txt:3: unknown hero/],
  ["map adventure\nhero luigi\nrank 99", /^a\.txt:3: there is no rank 99/],
  ["level 99\nmap quest\nseed q2-pear", /^a\.txt:1: there is no level 99/],
  ["seed 1\nhero luigi", /^a\.txt:2: a hero and a rank are for a run/],
  ["map puzzle-hard\nlevel 2", /^a\.txt:2: a level to begin at is for a run/],
  [`${OWN_WORLD}\nrank 2`, /^a\.txt:5: a hero and a rank are for a run/],
  [`hero luigi\n${OWN_WORLD.replace("flag", "flog")}`, /^a\.txt:3: .*flog/],
  ["hero luigi\nmap qest", /^a\.txt:2: unknown map/],
])("blames the setting that is at fault in %j", (settings, message) => {
  expect(() => readScript("a.txt", `${settings}\nwait\n`)).toThrow(message);
});
