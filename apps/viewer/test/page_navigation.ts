// Finding a tick or a body: the address, the keys, the lists and the camera.

import assert from "node:assert/strict";
import { test } from "node:test";
import { needsBrowser } from "./browsers.ts";
import { bodyOf, isNear, physics, play, run, sinew, writeGltf } from "./harness.ts";
import { type Viewer, visit } from "./viewer.ts";

async function addressBecomes({ page }: Viewer, hash: string): Promise<void> {
    await page.waitForFunction((wanted) => location.hash === wanted, {}, hash);
}

async function isPlaying(viewer: Viewer): Promise<boolean> {
    return (await viewer.read(() => document.getElementById("play")?.ariaLabel)) === "Pause";
}

function isChecked(viewer: Viewer, id: string): Promise<boolean> {
    return viewer.read((_, wanted: string) => (document.getElementById(wanted) as HTMLInputElement).checked, id);
}

test("the address and the keys, in a recording with a rollback", needsBrowser, async (t) => {
    play("rollback");
    sinew("replay", "rollback", "--html");
    await visit({ file: "rollback.html", ending: "#tick=15" }, async (viewer) => {
        const { page } = viewer;
        // Only the ticks that were rolled back have a fourth body.
        const shown = async (): Promise<[string, number]> => [
            await viewer.text("#tick"),
            (await viewer.drawn("colliders")).length,
        ];
        const enter = (hash: string): Promise<unknown> =>
            page.evaluate(
                (text) =>
                    new Promise((resolve) => {
                        addEventListener("hashchange", () => resolve(0));
                        location.hash = text;
                    }),
                hash,
            );

        await t.test("it counts every tick of the recording", async () => {
            assert.equal(await viewer.text("#summary"), "4 bodies · 40 ticks, 10 rolled back");
        });

        await t.test("#tick opens the tick as it finally happened", async () => {
            assert.deepEqual(await shown(), ["tick 15", 3]);
        });

        await t.test("the address names the tick that is shown, and leads back to it", async () => {
            const { x, y, width, height } = await viewer.boxOf("#scrubber");
            await page.mouse.move(x + width / 2, y + height / 2);
            await page.mouse.down();
            await page.mouse.move(x + width, y + height / 2, { steps: 4 });
            await page.mouse.up();
            await addressBecomes(viewer, "#tick=30");
            await page.keyboard.press("ArrowLeft");
            await addressBecomes(viewer, "#tick=29");
            await viewer.scrub(16);
            await addressBecomes(viewer, "#tick=17&take=1");

            await enter("#tick=17");
            assert.deepEqual(await shown(), ["tick 17", 3]);
            await viewer.choose("#skips");
            await enter("#tick=17&take=1");
            assert.deepEqual(await shown(), ["tick 17", 4]);
            assert.ok(!(await isChecked(viewer, "skips")));
            await enter("#tick=999");
            await addressBecomes(viewer, "#tick=30");
        });

        await t.test("Space plays and pauses, whatever was clicked last", async () => {
            await page.select("#speed", "0.05");
            for (const control of ["#skips", "#rollback", "#forward", "#overlays :enabled"]) {
                await viewer.scrub(0);
                await viewer.choose(control);
                const before = await isChecked(viewer, "skips");
                await page.keyboard.press("Space");
                assert.ok(await isPlaying(viewer), control);
                await page.keyboard.press("Space");
                assert.ok(!(await isPlaying(viewer)), control);
                assert.equal(await isChecked(viewer, "skips"), before);
            }
        });

        await t.test("Space works a control that was reached with Tab", async () => {
            assert.ok(await page.evaluate(() => document.hasFocus()));
            await page.focus("#scrubber");
            await page.keyboard.press("Tab");
            await page.keyboard.press("Space");
            assert.ok(await isChecked(viewer, "skips"));
            assert.ok(!(await isPlaying(viewer)));
        });

        await t.test("the list finds a body that was only in rolled-back ticks", async () => {
            await viewer.choose("#body-rows button", "Body 3");
            assert.deepEqual([await viewer.text("#tick"), await viewer.text("#body-name")], ["tick 11", "Body 3"]);
        });
    });
});

test("a shot that flies far, and bodies with long names", needsBrowser, async (t) => {
    const collider = { geometry: { shape: 0 } };
    const [crate, shelf] = ["Crate", "Shelf"].map((name) => name + "_of_a_long_line".repeat(200)) as [string, string];
    writeGltf("shot.gltf", {
        extensions: { KHR_implicit_shapes: { shapes: [{ type: "box" }] } },
        nodes: [
            { name: shelf, translation: [0, 0.5, 3], ...physics({ collider }) },
            { name: crate, translation: [0, 1.6, 3], ...physics({ motion: {}, collider }) },
            {
                name: "Shot f1",
                translation: [0, 1, 0],
                ...physics({ motion: { linearVelocity: [400, 0, 0], gravityFactor: 0 }, collider }),
            },
        ],
    });
    const trace = run("shot.gltf", "--floor", "--steps", "240");
    const shotAt = (tick: number) => bodyOf(trace[tick], "Shot f1").position;
    await visit("page.html", async (viewer) => {
        const { page } = viewer;
        const assertFollowsShot = async (): Promise<void> => {
            for (const tick of [120, 240]) {
                await viewer.scrub(tick);
                const eye = await viewer.read(({ camera }) => camera.position.toArray());
                assert.ok((await viewer.sees(shotAt(tick))) && isNear(eye, shotAt(tick), 20));
            }
        };
        const letGo = async (): Promise<void> => {
            await page.keyboard.press("Escape");
            await page.keyboard.press("f");
            assert.ok((await viewer.sees([0, 1.5, 3])) && !(await viewer.sees(shotAt(240))));
        };

        await t.test("a run of n steps has n ticks", async () => {
            assert.equal(await viewer.text("#summary"), "4 bodies · 240 ticks");
        });

        await t.test("F finds it and follows it, over ground that does not end", async () => {
            await viewer.scrub(60);
            assert.ok(!(await viewer.sees(shotAt(60))));
            await page.keyboard.press("f");
            await assertFollowsShot();
            assert.equal(await viewer.text("#body-name"), "Shot f1");
            assert.ok(shotAt(240)[0] > 1000);
            const ground = (await viewer.drawn("colliders")).map(({ position }) => position);
            assert.ok(ground.some((middle) => isNear(middle, [shotAt(240)[0], 0, 0], 0.1)));
            await letGo();
        });

        await t.test("shortcuts work with Caps Lock, and in other alphabets", async () => {
            // Neither browser can be driven to lock a key or change its layout, so these are the events that gives.
            for (const key of ["F", "а"]) {
                await page.evaluate((text) => {
                    document.body.dispatchEvent(
                        new KeyboardEvent("keydown", {
                            key: text,
                            code: "KeyF",
                            modifierCapsLock: true,
                            bubbles: true,
                        }),
                    );
                }, key);
                assert.ok(await viewer.sees(shotAt(240)));
                await letGo();
            }
        });

        await t.test("the list finds it by a part of its name, which is no shortcut", async () => {
            await viewer.choose("#body-search");
            await page.keyboard.type("T F1");
            assert.equal(await viewer.text("#body-rows"), "Shot f1");
            assert.ok(!(await isPlaying(viewer)) && !(await viewer.sees(shotAt(240))));
            await page.keyboard.press("Enter");
            await assertFollowsShot();
            await letGo();
        });

        await t.test("long names leave what happened, and to whom, to be read", async () => {
            await viewer.scrub(0);
            await viewer.click([0, 1.6, 3]);
            assert.equal(await viewer.text("#body-name"), crate);
            assert.ok((await viewer.boxOf("#body-name")).height < 45);
            assert.ok((await viewer.text("#event-rows > :first-child")).endsWith(`${crate} touches ${shelf}`));
            const panel = await viewer.boxOf("#panel");
            for (const part of [1, 2, 3]) {
                const { x, width } = await viewer.boxOf(`#event-rows .words > :nth-child(${part})`);
                assert.ok(width > 40 && x + width <= panel.x + panel.width);
            }
            assert.ok((await viewer.boxOf("#event-rows .tick")).width >= 44);
        });
    });
});
