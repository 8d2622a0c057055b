import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { type Mesh, Vector3 } from "three";
import { needsBrowser } from "./browsers.ts";
import {
    assertDrawn,
    bodyOf,
    folder,
    isNear,
    must,
    physics,
    play,
    run,
    type Step,
    setting,
    sinew,
    type Triple,
} from "./harness.ts";
import { visit } from "./viewer.ts";

// More tests, which run in this process to share its browser.
import "./page_failures.ts";
import "./page_models.ts";
import "./page_navigation.ts";
import "./page_on_phones.ts";

const example = join(import.meta.dirname, "../../../examples/stack.gltf");

function plus([x, y, z]: Triple, [u, v, w]: Triple, scale = 1): Triple {
    return [x + u * scale, y + v * scale, z + w * scale];
}

test("the example, from the scrubber to the inspector", needsBrowser, async (t) => {
    const trace = run(example, "--steps", "200");
    const at = (tick: number): Step => must(trace[tick]);
    await visit({ file: "page.html", ending: "?lit#tick=0" }, async (viewer) => {
        const { page } = viewer;

        await t.test("meshes are drawn where the trace has them, in any order of ticks", async () => {
            for (const tick of [200, 45, 0]) {
                await viewer.scrub(tick);
                assert.equal(await viewer.text("#tick"), `tick ${tick}`);
                const drawn = await viewer.drawn("model");
                assert.equal(drawn.length, at(tick).bodies.length);
                assertDrawn(drawn, at(tick).bodies);
            }
        });

        await t.test("the red ball shows in the pixels where it is, and not where it was", async () => {
            const start = bodyOf(at(0), "Ball").position;
            const isRed = async (): Promise<boolean> => {
                const [red, green] = await viewer.colorAt(start);
                return red > 2 * green;
            };
            assert.ok(await isRed());
            await viewer.scrub(20);
            assert.ok(!(await isRed()));
        });

        await t.test("keys move by single ticks", async () => {
            await page.keyboard.down("Shift");
            await page.keyboard.press("ArrowRight");
            await page.keyboard.up("Shift");
            for (const key of ["ArrowRight", "ArrowLeft", "ArrowLeft"] as const) await page.keyboard.press(key);
            assert.equal(await viewer.text("#tick"), "tick 29");
            assertDrawn(await viewer.drawn("model"), at(29).bodies);
        });

        await t.test("a click tells of the body", async () => {
            await viewer.scrub(5);
            const ball = bodyOf(at(5), "Ball");
            await viewer.click(ball.position);
            assert.equal(await viewer.text("#body-name"), "Ball");
            assert.match(await viewer.text("#facts"), new RegExp(`${ball.mass} kg[^]*Rubber[^]*Dynamic`));
            const speed = Number.parseFloat(await viewer.text("#speed-plot b"));
            assert.ok(Math.abs(speed / Math.hypot(...ball.linear_velocity) - 1) < 0.01);
            await page.keyboard.press("Escape");
            assert.deepEqual(await viewer.strokes(), []);
        });

        await t.test("overlays mark colliders, centres, velocities and contacts", async () => {
            const ball = bodyOf(at(5), "Ball");
            assert.deepEqual(await viewer.drawn("colliders"), []);
            await viewer.toggle("Colliders");
            assertDrawn(await viewer.drawn("colliders"), [bodyOf(at(5), "Crate 6")]);

            await viewer.toggle("Centres of mass");
            assert.equal(
                (await viewer.strokes()).length,
                at(5).bodies.filter(({ motion }) => motion === "dynamic").length,
            );
            await viewer.toggle("Velocities");
            const tip = plus(ball.position, ball.linear_velocity, 0.2);
            assert.ok((await viewer.strokes()).some(({ from, to }) => isNear(from, ball.position) && isNear(to, tip)));

            await page.keyboard.type("2364");
            const corner = plus(bodyOf(at(5), "Crate 1").position, [0.25, -0.25, -0.25]);
            const normals = (await viewer.strokes()).filter(({ from, to }) => to[1] - from[1] > 0.02);
            assert.ok(normals.some(({ from }) => isNear(from, corner, 0.01)));
            await page.keyboard.press("4");
        });

        await t.test("an event jumps to its tick", async () => {
            const { node } = bodyOf(at(0), "Ball");
            const hit = must(trace.find(({ events }) => events.some(({ a, b }) => a === node || b === node)));
            await viewer.scrub(hit.step - 1);
            await viewer.choose("#event-rows button", "Ball");
            assert.equal(await viewer.text("#tick"), `tick ${hit.step}`);
        });

        await t.test("it plays to its end, and stops there", async () => {
            await viewer.scrub(160);
            await page.select("#speed", "4");
            await viewer.choose("#play");
            await viewer.until("#tick", "tick 200");
            assert.equal(await page.$eval("#play", ({ ariaLabel }) => ariaLabel), "Play");
        });
    });
});

test("a file with odd names, a lost texture, a sheared mesh and no mesh on its bodies", needsBrowser, async () => {
    const name = '</script><img src=x onerror=alert(1)> "é" &amp; <!--';
    const sphere = { geometry: { shape: 0 } };
    const triangle = Buffer.from(new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0]).buffer).toString("base64");
    const scene = {
        asset: { version: "2.0" },
        extensions: {
            KHR_implicit_shapes: { shapes: [{ type: "sphere" }] },
            KHR_physics_rigid_bodies: { physicsMaterials: [{ name }] },
        },
        nodes: [
            {
                name,
                translation: [0, 3, 0],
                ...physics({ motion: { mass: 2 }, collider: { ...sphere, physicsMaterial: 0 } }),
            },
            { name: "Gate", translation: [0, 1, 0], ...physics({ trigger: sphere }) },
            { translation: [2, 0, 0], scale: [2, 1, 1], children: [3] },
            { mesh: 0, rotation: [0, 0, Math.sin(Math.PI / 8), Math.cos(Math.PI / 8)] },
        ],
        meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
        materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
        textures: [{ source: 0 }],
        images: [{ uri: "lost.png" }],
        accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3", min: [0, 0, 0], max: [1, 1, 0] }],
        bufferViews: [{ buffer: 0, byteLength: 36 }],
        buffers: [{ byteLength: 36, uri: `data:application/octet-stream;base64,${triangle}` }],
    };
    writeFileSync(join(folder, "<b>odd.gltf"), JSON.stringify(scene));
    const trace = run("<b>odd.gltf", "--floor", "--steps", "40", "--scale", "2");
    await visit("page.html", async (viewer) => {
        assert.equal(await viewer.text("#title"), "<b>odd.gltf");
        await viewer.choose("#warning-count");
        assert.match(await viewer.text("#warning-list"), /lost\.png/);
        await viewer.choose("#warning-count");
        // 2 kg at 6 m.
        assert.match(await viewer.text("#energy-plot .readout"), /kinetic\s*0 J\s*potential\s*118 J/);

        await viewer.scrub(40);
        assertDrawn(await viewer.drawn("colliders"), [bodyOf(trace[40], name), bodyOf(trace[40], "Gate")]);
        const corner = new Vector3(0, 1, 0).applyMatrix4(must((await viewer.matrices("model"))[0]));
        assert.ok(isNear(corner.toArray(), [4 - 4 * Math.SQRT1_2, 2 * Math.SQRT1_2, 0], 0.005));
        await viewer.click(bodyOf(trace[40], name).position);
        assert.equal(await viewer.text("#body-name"), name);
        assert.ok((await viewer.text("#facts")).includes(name));
        assert.ok((await viewer.text("#event-rows")).includes(`Gate entered by ${name}`));
        assert.equal(await viewer.page.$("img"), null);
    });
});

test("a skinned figure runs, and falls as a ragdoll", needsBrowser, async () => {
    const figure = join(setting("SINEW_FIGURES"), "centimetres.glb");
    const trace = run(figure, "--floor", "--ragdoll", "--clip", "run", "--limp-at", "0.5", "--steps", "120");
    await visit("page.html", async (viewer) => {
        await viewer.toggle("Skeletons");
        for (const tick of [17, 120]) {
            await viewer.scrub(tick);
            const { nodes, bodies } = must(trace[tick]);
            const bones = await viewer.drawn("model");
            assertDrawn(nodes, bones);
            const strokes = await viewer.strokes();
            for (const { position } of bones) assert.ok(strokes.some(({ from }) => isNear(from, position)));
            assertDrawn(
                bones,
                bodies.flatMap(({ node }) => nodes[node] ?? []),
            );
        }
        await viewer.toggle("Skeletons");

        // The skin covers the hips only once the figure has fallen there.
        const hips = bodyOf(trace[120], "Hips").position;
        const covered = await viewer.colorAt(hips);
        await viewer.click(hips);
        assert.match(await viewer.text("#facts"), /Ragdoll/);
        await viewer.page.keyboard.press("Escape");
        await viewer.scrub(0);
        assert.notDeepEqual(await viewer.colorAt(hips), covered);
    });
});

test("morph targets have the weights of the run", needsBrowser, async () => {
    const numbers = new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1]);
    const floats = { bufferView: 0, componentType: 5126 };
    const scene = {
        asset: { version: "2.0" },
        buffers: [
            {
                byteLength: 44,
                uri: `data:application/octet-stream;base64,${Buffer.from(numbers.buffer).toString("base64")}`,
            },
        ],
        bufferViews: [{ buffer: 0, byteLength: 44 }],
        accessors: [
            { ...floats, count: 3, type: "VEC3", min: [0, 0, 0], max: [1, 1, 0] },
            { ...floats, byteOffset: 36, count: 2, type: "SCALAR" },
        ],
        meshes: [{ primitives: [{ attributes: { POSITION: 0 }, targets: [{ POSITION: 0 }] }] }],
        nodes: [{ mesh: 0 }],
        animations: [
            { samplers: [{ input: 1, output: 1 }], channels: [{ sampler: 0, target: { node: 0, path: "weights" } }] },
        ],
    };
    writeFileSync(join(folder, "morph.gltf"), JSON.stringify(scene));
    run("morph.gltf", "--steps", "50");
    await visit("page.html", async (viewer) => {
        for (const tick of [45, 15]) {
            await viewer.scrub(tick);
            const weight = await viewer.read(
                (stage) =>
                    (stage.scene.getObjectByName("model")?.children[0] as Mesh | undefined)?.morphTargetInfluences?.[0],
            );
            assert.ok(Math.abs(must(weight) - tick / 60) < 1e-3);
        }
    });
});

test("the camera frames a figure that only a clip moves", needsBrowser, async () => {
    const trace = run(join(setting("SINEW_FIGURES"), "centimetres.glb"), "--clip", "run_ahead", "--steps", "90");
    await visit("page.html", async (viewer) => {
        const { width, height } = await viewer.boxOf("#picture");
        const columns: number[] = [];
        for (const tick of [0, 90]) {
            await viewer.scrub(tick);
            const bones = await viewer.drawn("model");
            assertDrawn(must(trace[tick]).nodes, bones);
            for (const { position } of bones) {
                const { x, y } = await viewer.onScreen(position);
                assert.ok(x > 0 && x < width && y > 0 && y < height);
                columns.push(x);
            }
        }
        assert.ok(Math.max(...columns) - Math.min(...columns) > width / 2, "its run fills the picture");
    });
});

test("a game's recording, with its rollback, joint, spring and gravity zone", needsBrowser, async () => {
    play("rollback");
    sinew("replay", "rollback", "--html");
    await visit("rollback.html", async (viewer) => {
        const upright = (position: Triple) => ({ position, rotation: [0, 0, 0, 1] as [0, 0, 0, 1] });
        const countBodies = async (): Promise<number> => (await viewer.drawn("colliders")).length;
        // The frames are ticks 1 to 20, and then 11 to 30.
        await viewer.scrub(19);
        assert.equal(await viewer.text("#tick"), "tick 20");
        assertDrawn(await viewer.drawn("colliders"), [upright([1, 0, 0]), upright([0, 3, 0])]);
        await viewer.scrub(20);
        assert.equal(await viewer.text("#tick"), "tick 11");
        assert.equal(await countBodies(), 3, "the body that was added after the snapshot is gone");

        await viewer.choose("#skips");
        await viewer.scrub(29);
        assert.equal(await viewer.text("#tick"), "tick 30");
        assertDrawn(await viewer.drawn("colliders"), [upright([1.5, 0, 0])]);

        await viewer.toggle("Joints");
        const axes = (await viewer.strokes()).filter(({ from }) => isNear(from, [-3, 1, 0]));
        assert.ok(axes.length >= 6, "both frames of the joint stand at its anchor");
        await viewer.toggle("Joints");

        // The spring is 2 m long, and pulls 1 kg with 20 N, for 1 m of arrow.
        await viewer.toggle("Forces");
        await viewer.scrub(0);
        const strokes = await viewer.strokes();
        const reaches = (end: Triple): boolean =>
            strokes.some(({ from, to }) => isNear(from, [0, 0, 3], 0.02) && isNear(to, end, 0.02));
        assert.ok(reaches([0, 2, 3]) && reaches([0, 1, 3]));

        // The zone is a ring of 0.75 m round the ball, which carries it.
        await viewer.scrub(19);
        const ring = (await viewer.strokes()).filter(
            ({ from }) => Math.abs(Math.hypot(from[0] - 1, from[2]) - 0.75) < 1e-3,
        );
        assert.equal(ring.length, 24);
        await viewer.scrub(29);
        assert.ok(
            (await viewer.strokes()).some(({ from }) => isNear(from, [1.5, 0, 1.25])),
            "it has grown",
        );
        await viewer.scrub(0);

        await viewer.click([0.05, 0, 0]);
        assert.match(await viewer.text("#facts"), /User data\s*18446744073709551615/);
    });
});

test("the page of a rig lists its parts, and keeps their names as text", needsBrowser, async () => {
    // A name of the same length leaves the file's layout as it is.
    const name = "<b>Shin</b>";
    const model = readFileSync(join(setting("SINEW_FIGURES"), "humanoid.glb"));
    model.write(name, model.indexOf("LeftForearm"));
    writeFileSync(join(folder, "hero.glb"), model);
    const given = { mass: 2.5, constraint: { hinge_min_deg: -5, hinge_max_deg: 90 } };
    writeFileSync(join(folder, "hero.ragdoll.json"), JSON.stringify({ bones: { [name]: given } }));
    sinew("rig", "hero.glb", "--mass", "60", "--html", "rig.html");
    await visit("rig.html", async (viewer) => {
        const { page } = viewer;
        assert.equal(await viewer.text("#summary"), "16 parts · 60 kg");
        const rows = await page.$$eval("#part-rows tr", (all) =>
            all.map(({ cells }) => [...cells].map((cell) => cell.textContent)),
        );
        assert.deepEqual(rows.find(([first]) => first?.includes(name))?.slice(1), ["2.5", "hinge -5 to 90"]);
        await viewer.choose("#part-rows tr", name);
        assert.equal(await viewer.text("#body-name"), name);
        const tags = await page.$$eval("#part-tags :not([hidden])", (all) => all.map((tag) => tag.textContent));
        assert.ok(tags.includes("2.5 kg"));
    });
});
