// Runs the program, and opens its pages in headless Chromium. tests/viewer/CMakeLists.txt sets the variables.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { type InstancedMesh, Matrix4, type Mesh, Quaternion, type SkinnedMesh, Vector3 } from "three";
import type { Stage } from "../page/stage.ts";

export type Triple = [number, number, number];

export interface Placed {
    position: Triple;
    rotation: [number, number, number, number];
}

export interface Step {
    step: number;
    bodies: (Placed & {
        node: number;
        name: string;
        motion: string;
        mass: number;
        asleep: boolean;
        linear_velocity: Triple;
    })[];
    nodes: Placed[];
    events: { type: string; a: number; b: number }[];
}

export function setting(name: string): string {
    return process.env[name] ?? assert.fail(`${name} is not set; run this through ./dev test -R replay_page`);
}

const executablePath =
    process.env.SINEW_CHROMIUM ??
    setting("PATH")
        .split(delimiter)
        .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
        .find(existsSync);
export const needsBrowser = { skip: !executablePath && "no Chromium on PATH or in SINEW_CHROMIUM" };

export const folder = mkdtempSync(join(tmpdir(), "sinew-page-"));
let browser: Browser | undefined;
after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
});

export function sinew(...words: string[]): void {
    execFileSync(setting("SINEW_PROGRAM"), words, { cwd: folder, stdio: "pipe" });
}

/** Writes page.html, and returns the trace of the same run. */
export function run(scene: string, ...flags: string[]): Step[] {
    sinew("run", scene, ...flags, "--html", "page.html", "--trace", "trace.jsonl", "--trace-nodes");
    const lines = readFileSync(join(folder, "trace.jsonl"), "utf8").trim().split("\n");
    return lines.map((line) => JSON.parse(line));
}

/** Opens the file at its start. Any console error, dialog or request fails the test. */
export async function visit(file: string, check: (viewer: Viewer) => Promise<void>): Promise<void> {
    browser ??= await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", "--disable-quic"] });
    const page = await browser.newPage({ viewport: { width: 760, height: 560 }, offline: true });
    const address = pathToFileURL(join(folder, file)).href;
    const faults: string[] = [];
    page.setDefaultTimeout(120_000);
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => faults.push(`a dialog: ${dialog.message()}`) && dialog.dismiss());
    page.on("request", (request) => {
        if (request.url().split("#")[0] !== address && !/^(blob|data):/.test(request.url())) faults.push(request.url());
    });
    try {
        await page.goto(`${address}#tick=0`);
        await page.locator("#status", { hasText: "Loading" }).waitFor({ state: "hidden" });
        assert.deepEqual(faults, []);
        await check(new Viewer(page));
        assert.deepEqual(faults, []);
    } finally {
        await page.close();
    }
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
        await this.page.evaluate(() => new Promise(requestAnimationFrame));
        return this.page.evaluate(`(${reader})(window.sinew, ${JSON.stringify(argument)})`);
    }

    text(selector: string): Promise<string> {
        return this.read((_, wanted: string) => document.querySelector(wanted)?.textContent ?? "", selector);
    }

    async scrub(position: number): Promise<void> {
        await this.page.locator("#scrubber").fill(String(position));
    }

    async toggle(overlay: string): Promise<void> {
        await this.page.locator("#overlays button", { hasText: overlay }).click();
    }

    /** In pixels from the top left of the picture. */
    onScreen(point: Triple): Promise<{ x: number; y: number }> {
        return this.read(({ camera, canvas }, at: Triple) => {
            const { x, y } = camera.position.clone().fromArray(at).project(camera);
            return { x: ((1 + x) * canvas.clientWidth) / 2, y: ((1 - y) * canvas.clientHeight) / 2 };
        }, point);
    }

    async click(point: Triple): Promise<void> {
        await this.page.locator("#picture").click({ position: await this.onScreen(point) });
    }

    /** Red, green and blue of the pixel that a point in the world falls on. */
    async colorAt(point: Triple): Promise<Triple> {
        return this.read(
            (stage, { x, y }: { x: number; y: number }) => {
                stage.render();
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

export function isNear(a: Triple, b: Triple, metres = 1e-3): boolean {
    return new Vector3(...a).distanceTo(new Vector3(...b)) <= metres;
}

/** Within a millimetre and a milliradian. */
export function isAt(a: Placed, b: Placed): boolean {
    const [first, second] = [a, b].map(({ rotation }) => new Quaternion(...rotation).normalize());
    return isNear(a.position, b.position) && (first as Quaternion).angleTo(second as Quaternion) < 1e-3;
}

export function assertDrawn(drawn: Placed[], wanted: Placed[]): void {
    assert.ok(wanted.length > 0);
    for (const placed of wanted) {
        assert.ok(
            drawn.some((each) => isAt(each, placed)),
            `nothing is drawn at ${JSON.stringify(placed)}`,
        );
    }
}

export function must<T>(value: T | undefined): T {
    return value ?? assert.fail("it is missing");
}
