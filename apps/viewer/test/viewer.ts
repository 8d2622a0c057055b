// Opens pages in a headless browser. One browser and one tab serve all the tests of a process.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "puppeteer-core";
import { type InstancedMesh, Matrix4, type Mesh, Quaternion, type SkinnedMesh, Vector3 } from "three";
import type { Stage } from "../page/stage.ts";
import { startBrowser } from "./browsers.ts";
import { folder, must, type Placed, type Triple } from "./harness.ts";

declare global {
    interface Window {
        /** Whether WebGL's draw calls go through. */
        draws: boolean;
    }
}

export interface Point {
    x: number;
    y: number;
}

export type Box = Point & { width: number; height: number };

/** The query of an address sets the browser up: `lit` draws as the page starts, and `no-webgl` has none. */
function prepareWindow(): void {
    // Software WebGL takes most of the time, so it draws only for the tests that look at pixels.
    window.draws = location.search === "?lit";
    const calls = WebGL2RenderingContext.prototype;
    for (const name of [
        "drawArrays",
        "drawElements",
        "drawArraysInstanced",
        "drawElementsInstanced",
        "blitFramebuffer",
        "clear",
    ] as const) {
        const call = calls[name];
        calls[name] = function (...values: unknown[]) {
            if (window.draws) Reflect.apply(call, this, values);
        };
    }
    if (location.search === "?no-webgl") HTMLCanvasElement.prototype.getContext = () => null;
}

let browser: Browser | undefined;
let tab: Page | undefined;
let faults: string[] = [];
after(() => browser?.close());

async function openTab(): Promise<Page> {
    browser ??= await startBrowser();
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("dialog", (dialog) => faults.push(`a dialog: ${dialog.message()}`) && dialog.dismiss());
    page.on("request", (request) => {
        if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url())) faults.push(request.url());
    });
    await page.evaluateOnNewDocument(prepareWindow);
    return page;
}

export interface Opening {
    file: string;
    /** Follows the file's name in the address. */
    ending?: string;
    viewport?: { width: number; height: number; hasTouch?: boolean };
    /** For a page that is meant to fail. */
    logsErrors?: boolean;
}

/** Opens the file, by default at its start. Any console error, dialog or request fails the test. */
export async function visit(what: string | Opening, check: (viewer: Viewer) => Promise<void>): Promise<void> {
    const opening: Opening = typeof what === "string" ? { file: what } : what;
    const { file, ending = "#tick=0", viewport = { width: 760, height: 560 }, logsErrors = false } = opening;
    tab ??= await openTab();
    await tab.goto("about:blank");
    await tab.setViewport(viewport);
    faults = [];
    await tab.goto(pathToFileURL(join(folder, file)).href + ending);
    await tab.waitForFunction(() => {
        window.draws &&= !window.sinew;
        return !document.getElementById("status")?.textContent.startsWith("Loading");
    });
    await check(new Viewer(tab));
    assert.equal(faults.length > 0, logsErrors, faults.join("\n"));
}

/** What a user does, and what is then handed to WebGL. */
export class Viewer {
    readonly page: Page;

    constructor(page: Page) {
        this.page = page;
    }

    /** Once the last change has been drawn. */
    async read<Argument, Value>(
        reader: (stage: Stage, argument: Argument) => Value,
        argument?: Argument,
    ): Promise<Value> {
        return this.page.evaluate(
            `new Promise(requestAnimationFrame).then(() => (${reader})(window.sinew, ${JSON.stringify(argument)}))`,
        ) as Promise<Value>;
    }

    text(selector: string): Promise<string> {
        return this.read((_, wanted: string) => document.querySelector(wanted)?.textContent ?? "", selector);
    }

    /** Waits for that text, which may take the page a while. */
    async until(selector: string, text: string): Promise<void> {
        await this.page.waitForFunction(
            (at, wanted) => document.querySelector(at)?.textContent === wanted,
            {},
            selector,
            text,
        );
    }

    /** In the window. */
    boxOf(selector: string): Promise<Box> {
        return this.read((_, at: string) => document.querySelector(at)?.getBoundingClientRect().toJSON(), selector);
    }

    async scrub(position: number): Promise<void> {
        await this.page.$eval(
            "input#scrubber",
            (scrubber, value) => {
                scrubber.valueAsNumber = value;
                scrubber.dispatchEvent(new Event("input"));
            },
            position,
        );
    }

    /** Clicks the first of those elements that holds the text. */
    async choose(selector: string, text = ""): Promise<void> {
        const { x, y } = await this.read(
            (_, [at, wanted]: string[]) => {
                const found = [...document.querySelectorAll(at as string)].find((each) =>
                    each.textContent.includes(wanted as string),
                );
                if (!found) throw new Error(`no ${at} has ${wanted}`);
                found.scrollIntoView({ block: "nearest", inline: "nearest" });
                const { x, y, width, height } = found.getBoundingClientRect();
                return { x: x + width / 2, y: y + height / 2 };
            },
            [selector, text],
        );
        await this.page.mouse.click(x, y);
    }

    toggle(overlay: string): Promise<void> {
        return this.choose("#overlays button", overlay);
    }

    /** Puts a finger down at the start of each stroke, moves them together to the ends, and lifts them. */
    async swipe(...strokes: [Point, Point][]): Promise<void> {
        const fingers = [];
        for (const [from] of strokes) fingers.push(await this.page.touchscreen.touchStart(from.x, from.y));
        for (const part of [0.5, 1]) {
            for (const [i, [from, to]] of strokes.entries()) {
                await must(fingers[i]).move(from.x + part * (to.x - from.x), from.y + part * (to.y - from.y));
            }
        }
        for (const finger of fingers) await finger.end();
    }

    /** Whether the point is in the picture, and in front of the camera. */
    sees(point: Triple): Promise<boolean> {
        return this.read(({ camera }, at: Triple) => {
            const seen = camera.position.clone().fromArray(at).project(camera);
            return seen.toArray().every((value) => Math.abs(value) < 1);
        }, point);
    }

    /** In pixels from the top left of the picture. */
    onScreen(point: Triple): Promise<Point> {
        return this.read(({ camera, canvas }, at: Triple) => {
            const { x, y } = camera.position.clone().fromArray(at).project(camera);
            return { x: ((1 + x) * canvas.clientWidth) / 2, y: ((1 - y) * canvas.clientHeight) / 2 };
        }, point);
    }

    async click(point: Triple): Promise<void> {
        const { x, y } = await this.onScreen(point);
        await this.page.mouse.click(x, y);
    }

    /** Red, green and blue of the pixel that a point in the world falls on. */
    async colorAt(point: Triple): Promise<Triple> {
        return this.read(
            (stage, { x, y }: Point) => {
                window.draws = true;
                stage.render();
                window.draws = false;
                const gl = stage.renderer.getContext();
                const pixel = new Uint8Array(4);
                gl.readPixels(x, gl.drawingBufferHeight - y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
                return [...pixel.subarray(0, 3)] as Triple;
            },
            await this.onScreen(point),
        );
    }

    /** Each copy of each solid mesh in that group, or each bone of a skinned one. */
    async matrices(group: "model" | "colliders"): Promise<Matrix4[]> {
        const matrices = await this.read(({ scene }, name: string) => {
            const found: number[][] = [];
            scene.getObjectByName(name)?.traverseVisible((object) => {
                const { isMesh, skeleton, instanceMatrix, count } = object as Mesh & SkinnedMesh & InstancedMesh;
                if (skeleton) found.push(...skeleton.bones.map((bone) => bone.matrixWorld.toArray()));
                else if (isMesh && !instanceMatrix) found.push(object.matrixWorld.toArray());
                for (let i = 0; instanceMatrix && i < count; i++) {
                    found.push([...instanceMatrix.array.subarray(16 * i, 16 * i + 16)]);
                }
            });
            return found;
        }, group);
        return matrices.map((elements) => new Matrix4().fromArray(elements));
    }

    async drawn(group: "model" | "colliders"): Promise<Placed[]> {
        return (await this.matrices(group)).map((matrix) => {
            const [position, rotation] = [new Vector3(), new Quaternion()];
            matrix.decompose(position, rotation, new Vector3());
            return { position: position.toArray(), rotation: rotation.normalize().toArray() };
        });
    }

    /** The strokes of the overlays. A dot is a stroke of almost no length. */
    strokes(): Promise<{ from: Triple; to: Triple }[]> {
        return this.read(({ scene }) => {
            const found: { from: Triple; to: Triple }[] = [];
            scene.getObjectByName("markers")?.traverseVisible((object) => {
                const { geometry } = object as Mesh & { geometry: { instanceCount: number } };
                const end = (name: string, i: number): Triple =>
                    object.position.clone().fromBufferAttribute(geometry.getAttribute(name), i).toArray();
                for (let i = 0; geometry && i < geometry.instanceCount; i++) {
                    found.push({ from: end("instanceStart", i), to: end("instanceEnd", i) });
                }
            });
            return found;
        });
    }
}
