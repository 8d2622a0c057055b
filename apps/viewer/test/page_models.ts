// Which of a scene's meshes are drawn.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import type { Mesh } from "three";
import { needsBrowser } from "./browsers.ts";
import { folder, isNear, play, setting, type Triple, writeGltf } from "./harness.ts";
import { visit } from "./viewer.ts";

/** Its one mesh is the tetrahedron of the origin and the three unit points, in Draco's form. */
function writeLevel(): void {
    const draco = JSON.parse(
        readFileSync(join(import.meta.dirname, "../../../tests/gltf/fixtures/draco.gltf"), "utf8"),
    );
    draco.meshes[0].primitives[0].material = 0;
    const body = { KHR_physics_rigid_bodies: { motion: {}, collider: { geometry: { node: 0 } } } };
    const visibility = (visible: boolean): object => ({ KHR_node_visibility: { visible } });
    writeFileSync(join(folder, "texture.ktx2"), Buffer.from("\xabKTX 20\xbb\r\n\x1a\n", "latin1"));
    writeGltf("level.gltf", {
        ...draco,
        nodes: [
            { name: "Seen", mesh: 0, extensions: body },
            {
                name: "Unseen",
                mesh: 0,
                translation: [3, 0, 0],
                children: [2],
                extensions: { ...body, ...visibility(false) },
            },
            { name: "Under the unseen", mesh: 0, translation: [0, 2, 0], extensions: visibility(true) },
            { name: "Also seen", mesh: 0, translation: [0, 3, 0], extensions: visibility(true) },
            { name: "Only in the other scene", mesh: 0 },
        ],
        scenes: [{ nodes: [0, 4] }, { nodes: [0, 1, 3] }],
        scene: 1,
        materials: [
            {
                pbrMetallicRoughness: {
                    baseColorFactor: [0, 1, 0, 1],
                    metallicFactor: 0,
                    baseColorTexture: { index: 0 },
                },
                emissiveFactor: [0, 1, 0],
            },
        ],
        textures: [{ extensions: { KHR_texture_basisu: { source: 0 } } }],
        images: [{ uri: "texture.ktx2", mimeType: "image/ktx2" }],
        extensionsUsed: [...draco.extensionsUsed, "KHR_node_visibility", "KHR_texture_basisu"],
        extensionsRequired: [...draco.extensionsRequired, "KHR_node_visibility", "KHR_texture_basisu"],
    });
}

test("every visible mesh of every instance", needsBrowser, async (t) => {
    writeLevel();
    copyFileSync(join(setting("SINEW_FIGURES"), "humanoid.glb"), join(folder, "figure.glb"));
    play("instances");
    await visit("instances.html", async (viewer) => {
        const places = async (): Promise<Triple[]> => (await viewer.drawn("model")).map(({ position }) => position);
        const assertPlaces = (drawn: Triple[], wanted: Triple[]): void => {
            assert.equal(drawn.length, wanted.length, JSON.stringify(drawn));
            for (const place of wanted) assert.ok(drawn.some((each) => isNear(each, place)));
        };
        // biome-ignore format: a row of points.
        const [first, second]: [Triple[], Triple[]] = [[[0, 0, 0], [0, 3, 0]], [[0, 0, 10], [0, 3, 10]]];

        await t.test("hidden nodes, and those under them, show neither mesh nor collider", async () => {
            await viewer.scrub(0);
            assertPlaces(await places(), first);
            assert.deepEqual(await viewer.drawn("colliders"), []);
            await viewer.click([3.2, 0.2, 0.2]);
            assert.equal(await viewer.text("#body-name"), "");
        });

        await t.test("a Draco mesh has its shape, though its texture is KTX2", async () => {
            const corners = await viewer.read(({ scene }) => {
                const { geometry } = scene.getObjectByProperty("isInstancedMesh", true) as Mesh;
                return [...geometry.toNonIndexed().getAttribute("position").array];
            });
            let volume = 0;
            for (let at = 0; at < corners.length; at += 9) {
                const [a, b, c, d, e, f, g, h, i] = corners.slice(at) as [...Triple, ...Triple, ...Triple];
                volume += (a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g)) / 6;
            }
            assert.equal(corners.length, 36);
            assert.ok(Math.abs(volume - 1 / 6) < 1e-3);
            const [red, green] = await viewer.colorAt([0.25, 3.25, 0.25]);
            assert.ok(green > 2 * red);
            assert.equal(await viewer.text("#warning-list"), "KTX2 textures cannot be shown, and are drawn white.");
        });

        await t.test("a later instance has its meshes for as long as it lasts", async () => {
            await viewer.scrub(1);
            assertPlaces(await places(), [...first, ...second]);
            assert.deepEqual(await viewer.drawn("colliders"), []);
            await viewer.scrub(2);
            assertPlaces(await places(), first);
        });

        await t.test("instances of another asset have its skin, each on its own bones", async () => {
            await viewer.scrub(3);
            const drawn = await places();
            const bonesAt = (x: number): Triple[] => drawn.filter((place) => Math.abs(place[0] - x) < 2);
            assertPlaces(bonesAt(0), first);
            assert.ok(bonesAt(-5).length > 15);
            assertPlaces(
                bonesAt(-10),
                bonesAt(-5).map(([x, y, z]) => [x - 5, y, z]),
            );
        });
    });
});
