// Starts the browser that SINEW_BROWSER names, without updates, telemetry or any other use of a network.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type LaunchOptions, launch } from "puppeteer-core";

interface Kind {
    /** The variable that gives its path. With that set, its tests fail if it is missing, and do not skip. */
    variable: string;
    programs: string[];
    options: LaunchOptions;
}

const chromium: Kind = {
    variable: "SINEW_CHROMIUM",
    programs: ["chromium", "chromium-browser", "google-chrome"],
    options: {
        browser: "chrome",
        pipe: true,
        args: [
            "--no-sandbox",
            "--enable-unsafe-swiftshader",
            // Only WebGL needs the emulated GPU, which is slow.
            "--disable-gpu-compositing",
            "--disable-gpu-rasterization",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-domain-reliability",
            "--disable-features=NetworkTimeServiceQuerying",
            "--disable-quic",
            "--host-resolver-rules=MAP * ~NOTFOUND",
        ],
    },
};

const firefox: Kind = {
    variable: "SINEW_FIREFOX",
    programs: ["firefox-esr", "firefox"],
    options: {
        browser: "firefox",
        // With no display, it has WebGL only through Mesa's EGL.
        env: { ...process.env, MOZ_WEBGL_FORCE_EGL: "1", EGL_PLATFORM: "surfaceless" },
        // Puppeteer's profile has updates, studies and health reports off already.
        extraPrefsFirefox: {
            "network.dns.disabled": true,
            "network.trr.mode": 5,
            "network.captive-portal-service.enabled": false,
            "network.connectivity-service.enabled": false,
            "browser.region.update.enabled": false,
            "dom.push.connection.enabled": false,
            "toolkit.telemetry.unified": false,
            "datareporting.usage.uploadEnabled": false,
            "dom.w3c_touch_events.enabled": 1,
            "dom.ipc.processPrelaunch.enabled": false,
            "webgl.force-enabled": true,
        },
    },
};

const { variable, programs, options } = process.env.SINEW_BROWSER === "firefox" ? firefox : chromium;
const executablePath =
    process.env[variable] ??
    (process.env.PATH ?? "")
        .split(delimiter)
        .flatMap((folder) => programs.map((name) => join(folder, name)))
        .find(existsSync);

export const needsBrowser = { skip: !executablePath && `no such browser on PATH or in ${variable}` };

export function startBrowser(): Promise<Browser> {
    return launch({ ...options, executablePath });
}
