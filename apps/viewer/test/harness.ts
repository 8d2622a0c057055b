// Runs the program, in a folder of its own. tests/viewer/CMakeLists.txt sets the variables.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { Quaternion, Vector3 } from "three";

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

export const folder = mkdtempSync(join(tmpdir(), "sinew-page-"));
after(() => rmSync(folder, { recursive: true }));

export function sinew(...words: string[]): void {
    execFileSync(setting("SINEW_PROGRAM"), words, { cwd: folder, stdio: "pipe" });
}

/** Runs one of the games of tests/viewer/game.cpp. */
export function play(game: string): void {
    execFileSync(setting("SINEW_GAME"), [game], { cwd: folder });
}

/** Writes page.html, and returns the trace of the same run. */
export function run(scene: string, ...flags: string[]): Step[] {
    sinew("run", scene, ...flags, "--html", "page.html", "--trace", "trace.jsonl", "--trace-nodes");
    const lines = readFileSync(join(folder, "trace.jsonl"), "utf8").trim().split("\n");
    return lines.map((line) => JSON.parse(line));
}

export function physics(value: object): object {
    return { extensions: { KHR_physics_rigid_bodies: value } };
}

export function bodyOf(step: Step | undefined, name: string): Step["bodies"][number] {
    return must(must(step).bodies.find((body) => body.name === name));
}

export function writeGltf(file: string, content: object): void {
    writeFileSync(join(folder, file), JSON.stringify({ asset: { version: "2.0" }, ...content }));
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

export function must<T>(value: T | undefined | null): T {
    return value ?? assert.fail("it is missing");
}
