// Small windows, and touch.

import assert from "node:assert/strict";
import { test } from "node:test";
import { needsBrowser } from "./browsers.ts";
import { isNear, must, play, sinew, type Triple } from "./harness.ts";
import { type Box, type Point, visit } from "./viewer.ts";

function middleOf({ x, y, width, height }: Box): Point {
    return { x: x + width / 2, y: y + height / 2 };
}

function overlap(a: Box, b: Box): boolean {
    const spansMeet = (from: "x" | "y", size: "width" | "height"): boolean =>
        Math.min(a[from] + a[size], b[from] + b[size]) - Math.max(a[from], b[from]) > 0.5;
    return spansMeet("x", "width") && spansMeet("y", "height");
}

test("a recording with 1,200 rollbacks, on a phone", needsBrowser, async (t) => {
    play("netcode");
    sinew("replay", "netcode", "--html");
    await visit({ file: "netcode.html", viewport: { width: 360, height: 640, hasTouch: true } }, async (viewer) => {
        const { page } = viewer;
        const tap = async (selector: string): Promise<void> => {
            const { x, y } = middleOf(await viewer.boxOf(selector));
            await page.touchscreen.tap(x, y);
        };
        const camera = (): Promise<{ eye: Triple; distance: number }> =>
            viewer.read(({ camera: { position }, distance }) => ({ eye: position.toArray(), distance }));
        const isPicked = (): Promise<boolean> => viewer.read(() => !document.getElementById("body")?.hidden);

        await t.test("a recording that starts late counts its ticks", async () => {
            assert.equal(await viewer.text("#summary"), "1 body · 4,800 ticks, 1,200 rolled back");
        });

        await t.test("marks cover the half of the timeline that has the rollbacks", async () => {
            const track = await viewer.boxOf("#rewinds");
            const marks = await page.$$eval("#rewinds i", (all) => all.map((mark) => mark.getBoundingClientRect().x));
            const columns = new Set(marks.map((x) => Math.floor((10 * (x + 1 - track.x)) / track.width + 0.5)));
            assert.deepEqual([...columns], [0, 1, 2, 3, 4, 5]);
        });

        await t.test("a finger drags the scrubber", async () => {
            const { x, y, width, height } = await viewer.boxOf("#scrubber");
            await viewer.swipe([
                { x: x + 7, y: y + height / 2 },
                { x: x + 0.75 * width, y: y + height / 2 },
            ]);
            // Three quarters of the frames are up to tick 5 + 1,200 + 1,200.
            assert.ok(Math.abs(Number((await viewer.text("#tick")).slice(5)) - 2405) < 100);
        });

        await t.test("one finger orbits and two zoom, and neither picks", async () => {
            const start = await camera();
            const { x, y } = await viewer.onScreen([0, 0, 0]);
            await viewer.swipe([
                { x, y },
                { x: x + 30, y },
            ]);
            const orbited = await camera();
            assert.ok(!isNear(orbited.eye, start.eye, 0.1 * start.distance));
            assert.ok(Math.abs(orbited.distance / start.distance - 1) < 1e-3);

            await viewer.swipe(
                [
                    { x: x - 60, y },
                    { x: x - 30, y },
                ],
                [
                    { x: x + 60, y },
                    { x: x + 30, y },
                ],
            );
            assert.ok(Math.abs((await camera()).distance / start.distance - 2) < 0.1);
            assert.ok(!(await isPicked()));
        });

        await t.test("a tap picks a body, and one beside it lets it go", async () => {
            const { x, y } = await viewer.onScreen([0, 0, 0]);
            await page.touchscreen.tap(x, y);
            assert.ok(await isPicked());
            await page.touchscreen.tap(10, 100);
            assert.ok(!(await isPicked()));
        });

        await t.test("there is a scene to see and a scrubber to drag, and nothing overlaps", async () => {
            await tap("#frame");
            const parts = [
                "#picture",
                "#panel",
                "#scrubber",
                "#back",
                "#play",
                "#forward",
                "#clock",
                "#rollback",
                "#speed",
                "#frame",
                "#fold",
            ];
            for (const [width, height] of [
                [360, 640],
                [390, 844],
                [667, 375],
                [720, 500],
            ] as const) {
                await page.setViewport({ width, height, hasTouch: true });
                for (let turn = 0; turn < 2; turn++) {
                    await tap("#fold");
                    const boxes: Box[] = await viewer.read(
                        (_, all: string[]) =>
                            all.map((at) => document.querySelector(at)?.getBoundingClientRect().toJSON()),
                        parts,
                    );
                    for (const [i, box] of boxes.entries()) {
                        const where = `${parts[i]} at ${width} px`;
                        assert.ok(
                            box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height + 0.5,
                            where,
                        );
                        assert.ok(!boxes.slice(0, i).some((other) => overlap(other, box)), where);
                    }
                    const [picture, panel, scrubber] = [must(boxes[0]), must(boxes[1]), must(boxes[2])];
                    assert.equal(panel.width > 0, turn === 0);
                    assert.ok(picture.width >= 360 && picture.height >= 250, `the scene at ${width} px`);
                    assert.ok(scrubber.width >= 300, `the scrubber at ${width} px`);
                }
                assert.ok((await viewer.sees([0.25, 0.25, 0.25])) && (await viewer.sees([-0.25, -0.25, -0.25])));
            }
        });
    });
});
