import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, physics, sinew, writeGltf } from "./harness.ts";

test("2,000 bodies that bounce and tumble for 10 s take under 25 MB", (t) => {
    const nodes = Array.from({ length: 2000 }, (_, i) => ({
        name: `Box ${i}`,
        translation: [2 * (i % 20), 1 + 2 * Math.floor(i / 400), 2 * (Math.floor(i / 20) % 20)],
        ...physics({
            motion: { angularVelocity: [1, 2, 3].map((axis) => 5 * Math.sin(axis * i + axis)) },
            collider: { geometry: { shape: 0 }, physicsMaterial: 0 },
        }),
    }));
    const extensions = {
        KHR_implicit_shapes: { shapes: [{ type: "box" }] },
        KHR_physics_rigid_bodies: { physicsMaterials: [{ restitution: 0.95, restitutionCombine: "maximum" }] },
    };
    writeGltf("crowd.gltf", { extensions, nodes });
    sinew("run", "crowd.gltf", "--floor", "--seconds", "10", "--html", "crowd.html");
    const { size } = statSync(join(folder, "crowd.html"));
    t.diagnostic(`the page has ${size} bytes`);
    assert.ok(size < 25e6);
});
