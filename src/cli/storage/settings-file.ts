import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { inFile } from "../../support/input-error";
import { LIMITS } from "../../support/limits";
import { withSetting } from "../../ui/settings/settings-edit";
import type { SettingKey, SettingValue } from "../../ui/settings/setting-table";
import { readSettings } from "../../ui/settings/settings";
import { settingsFile } from "../files/folders";
import { replaceFile } from "../files/replace-file";
import { attempt } from "../files/system-errors";
import { readRegularFile, textOf } from "../files/text-file";

/** Changes one value in the file as it is now, in the encoding in which it was saved. */
export function keepSetting(key: SettingKey, value: SettingValue): void {
  const path = settingsFile();
  inFile(path, () =>
    attempt("written", path, () => {
      if (!existsSync(path)) {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, "", { flag: "a" });
      }
      for (let isKept = false; !isKept;) {
        const bytes = readRegularFile(path, LIMITS.settingsBytes);
        readSettings(textOf(bytes, path));
        const encoding = getBOMEncoding(bytes) ?? "utf-8";
        const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
        const edited = withSetting(text, key, value);
        const fresh = Buffer.from(edited, encoding === "utf-8" ? "utf8" : "utf16le");
        isKept = replaceFile(path, bytes, encoding === "utf-16be" ? fresh.swap16() : fresh);
      }
    }),
  );
}
