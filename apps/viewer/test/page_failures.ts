// Pages that cannot be shown, or not in a tab of their own.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { needsBrowser } from "./browsers.ts";
import { folder, must, setting, sinew } from "./harness.ts";
import { type Viewer, visit } from "./viewer.ts";

/** It has a run, a model and a list of parts. */
function wholePage(): string {
    sinew("rig", join(setting("SINEW_FIGURES"), "humanoid.glb"), "--html", "whole.html");
    return readFileSync(join(folder, "whole.html"), "utf8");
}

function says(message: RegExp): (viewer: Viewer) => Promise<void> {
    return async (viewer) => {
        assert.match(await viewer.text("#status"), message);
        const { x, y, width, height } = await viewer.boxOf("#status");
        const onTop = await viewer.page.evaluate(
            (u, v) => document.elementFromPoint(u, v)?.id,
            x + width / 2,
            y + height / 2,
        );
        assert.equal(onTop, "status");
    };
}

test("a page that is cut short says so, wherever it ends", needsBrowser, async () => {
    const whole = wholePage();
    const ends = ["<style>", "<footer>", '<script type="module">', 'id="run"', 'id="model"'].map(
        (part) => whole.indexOf(part) + 100,
    );
    // Between two elements, nothing that is there is broken.
    for (const end of [...ends, whole.lastIndexOf("<script")]) {
        writeFileSync(join(folder, "cut.html"), whole.slice(0, end));
        await visit("cut.html", says(/cut short/));
    }
});

test("a damaged page says so", needsBrowser, async () => {
    writeFileSync(join(folder, "damaged.html"), wholePage().replace(/(?<=id="run">.{40}).{8}/, "AAAAAAAA"));
    await visit({ file: "damaged.html", logsErrors: true }, says(/damaged/));
});

test("a page with no WebGL says so", needsBrowser, async () => {
    wholePage();
    await visit({ file: "whole.html", ending: "?no-webgl", logsErrors: true }, says(/needs WebGL 2/));
});

test("a page in a notebook's frame works, and says while it has lost WebGL", needsBrowser, async () => {
    const escaped = wholePage().replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    writeFileSync(join(folder, "notebook.html"), `<meta charset="utf-8"><iframe srcdoc="${escaped}"></iframe>`);
    await visit("notebook.html", async ({ page }) => {
        await page.waitForFunction(() => frames[0]?.sinew);
        const messages = await page.evaluate(async () => {
            const { sinew: stage, document } = frames[0] as Window;
            const loser = stage?.renderer.getContext().getExtension("WEBGL_lose_context");
            const after = (event: string): Promise<string | undefined> =>
                new Promise((resolve) => {
                    stage?.canvas.addEventListener(event, () =>
                        setTimeout(() => resolve(document.getElementById("status")?.textContent)),
                    );
                });
            loser?.loseContext();
            const lost = await after("webglcontextlost");
            loser?.restoreContext();
            return [lost, await after("webglcontextrestored")];
        });
        assert.match(must(messages[0]), /WebGL/);
        assert.equal(messages[1], "");
    });
});
