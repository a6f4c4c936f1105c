// Starts Firefox, or Safari's engine, in a real window. It ends with the test.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { start } from "./window.js";

export function startFirefox(t, url) {
  const settings = { "webgl.force-enabled": true, "network.dns.disabled": true, "termsofuse.bypassNotification": true,
    "datareporting.policy.dataSubmissionEnabled": false, "browser.startup.homepage_override.mstone": "ignore" };
  start(t, (folder) => {
    const lines = Object.entries(settings).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
    writeFileSync(`${folder}/user.js`, lines.join("\n"));
    return ["firefox-esr", "--no-remote", "--profile", folder, url];
  }, (folder) => ({ HOME: folder, NO_AT_BRIDGE: "1" }));
}

const webKit = () => execFileSync("sh", ["-c", "ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser | tail -n 1"]).toString().trim();
// While it compiles on another thread, JavaScriptCore 2.50 runs our WASM wrongly in roughly one start in a thousand.
// It does so with no page too, so the fault seems to be its own, and should not fail a check of ours.
const ONE_THREAD = { JSC_useConcurrentJIT: "0" };
export const startWebKit = (t, url) => start(t, () => [webKit(), url], (folder) => ({ HOME: folder, NO_AT_BRIDGE: "1", ...ONE_THREAD }));
