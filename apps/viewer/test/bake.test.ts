// The Khronos validator judges the files of --bake.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { folder, setting, sinew } from "./harness.ts";

interface Validator {
    validateBytes(bytes: Uint8Array): Promise<{ issues: { messages: { severity: number }[] } }>;
}

const validator: Validator = createRequire(import.meta.url)("gltf-validator");
const examples = join(import.meta.dirname, "../../../examples");

async function assertBakesValidly(scene: string, ...flags: string[]): Promise<void> {
    sinew("run", scene, ...flags, "--bake", "baked.glb");
    const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(join(folder, "baked.glb"))));
    const errors = issues.messages.filter(({ severity }) => severity === 0);
    assert.deepEqual(errors, []);
}

test("the showcase", () => assertBakesValidly(join(examples, "showcase.glb")));

test("a run of no steps", () => assertBakesValidly(join(examples, "stack.gltf"), "--steps", "0"));

test("a ragdoll that falls and gets up", () => {
    const flags = ["--floor", "--ragdoll", "--limp-at", "0.5", "--get-up-at", "2"];
    return assertBakesValidly(join(setting("SINEW_FIGURES"), "centimetres.glb"), ...flags);
});

test("a mirrored node with a matrix, in a file with no buffer", () => {
    const node = {
        matrix: [0, 2, 0, 0, 2, 0, 0, 0, 0, 0, 2, 0, 1, 2, 3, 1],
        extensions: { KHR_physics_rigid_bodies: { motion: { angularVelocity: [9, 20, 0] } } },
    };
    const scene = { asset: { version: "2.0" }, extensionsUsed: ["KHR_physics_rigid_bodies"], nodes: [node] };
    writeFileSync(join(folder, "matrix.gltf"), JSON.stringify(scene));
    return assertBakesValidly("matrix.gltf");
});
