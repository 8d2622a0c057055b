// The Khronos validator judges every kind of glTF file that Sinew and its tools write.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { crc32, deflateSync, inflateSync } from "node:zlib";
import { folder, setting, sinew } from "./harness.ts";

interface Validator {
    validateBytes(bytes: Uint8Array): Promise<{ issues: { messages: { severity: number }[] } }>;
}

type Meshopt = { EXT_meshopt_compression?: { buffer?: number; fallback?: boolean } };

/** The parts that these tests touch. */
interface Gltf {
    buffers: { byteLength: number; uri?: string; extensions?: Meshopt }[];
    bufferViews: { buffer: number; extensions?: Meshopt }[];
    accessors: object[];
    meshes: object[];
    nodes: object[];
    scenes: [{ nodes: number[] }];
    images?: { uri: string }[];
    extensionsUsed?: string[];
    extensionsRequired?: string[];
}

const validator: Validator = createRequire(import.meta.url)("gltf-validator");
const examples = join(import.meta.dirname, "../../../examples");

const fixtures = join(import.meta.dirname, "../../../tests/gltf/fixtures");
const figures = setting("SINEW_FIGURES");

function unpack(glb: Buffer): { document: Gltf; binary: Buffer } {
    const end = 20 + glb.readUInt32LE(12);
    return { document: JSON.parse(glb.toString("utf8", 20, end)), binary: glb.subarray(end + 8) };
}

/** The validator does not know meshopt, so these are the rules of "Fallback buffers" in its specification. */
function assertFallbacksAreRight({ buffers = [], bufferViews = [], extensionsRequired }: Gltf): void {
    const isFlagged = (index = -1) => buffers[index]?.extensions?.EXT_meshopt_compression?.fallback;
    for (const { buffer, extensions } of bufferViews) {
        const compressed = extensions?.EXT_meshopt_compression;
        assert.ok(!isFlagged(compressed ? compressed.buffer : buffer), "data is in a buffer that a reader may skip");
        if (buffer > 0) assert.ok(compressed && extensionsRequired?.includes("EXT_meshopt_compression"));
    }
}

/** With no way to read other files, it also fails for one that needs them. */
async function assertValid(file: string | Buffer): Promise<void> {
    const bytes = typeof file === "string" ? readFileSync(resolve(folder, file)) : file;
    const { issues } = await validator.validateBytes(new Uint8Array(bytes));
    const errors = issues.messages.filter(({ severity }) => severity === 0);
    assert.deepEqual(errors, []);
    if (bytes.toString("utf8", 0, 4) === "glTF") assertFallbacksAreRight(unpack(bytes).document);
}

function assertBakesValidly(scene: string, ...flags: string[]): Promise<void> {
    sinew("run", scene, ...flags, "--bake", "baked.glb");
    return assertValid("baked.glb");
}

test("the showcase", () => assertBakesValidly(join(examples, "showcase.glb")));

test("a run of no steps", () => assertBakesValidly(join(examples, "stack.gltf"), "--steps", "0"));

test("a ragdoll that falls and gets up", () => {
    const flags = ["--floor", "--ragdoll", "--limp-at", "0.5", "--get-up-at", "2"];
    return assertBakesValidly(join(figures, "centimetres.glb"), ...flags);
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

test("retargeted clips", () => {
    const flags = ["--clips-from", join(figures, "humanoid.glb"), "--steps", "3"];
    return assertBakesValidly(join(figures, "mixamo.glb"), ...flags);
});

test("morph weights", () => {
    const numbers = Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0.5, 1, 0.5);
    const floats = { bufferView: 0, componentType: 5126 };
    const scene = {
        asset: { version: "2.0" },
        buffers: [
            {
                byteLength: 60,
                uri: `data:application/gltf-buffer;base64,${Buffer.from(numbers.buffer).toString("base64")}`,
            },
        ],
        bufferViews: [
            { buffer: 0, byteLength: 36, byteStride: 12 },
            { buffer: 0, byteOffset: 36, byteLength: 24 },
        ],
        accessors: [
            { ...floats, type: "VEC3", count: 3, min: [0, 0, 0], max: [1, 1, 0] },
            { ...floats, bufferView: 1, type: "SCALAR", count: 2, min: [0], max: [1] },
            { ...floats, bufferView: 1, byteOffset: 8, type: "SCALAR", count: 4 },
        ],
        meshes: [{ primitives: [{ attributes: { POSITION: 0 }, targets: [{ POSITION: 0 }, { POSITION: 0 }] }] }],
        nodes: [{ mesh: 0 }],
        animations: [
            { samplers: [{ input: 1, output: 2 }], channels: [{ sampler: 0, target: { node: 0, path: "weights" } }] },
        ],
    };
    writeFileSync(join(folder, "morphs.gltf"), JSON.stringify(scene));
    return assertBakesValidly("morphs.gltf", "--seconds", "1.5");
});

test("the examples", async () => {
    for (const name of ["showcase.glb", "stack.gltf"]) await assertValid(join(examples, name));
});

// The weights of loose_weights.glb are wrong on purpose.
for (const name of readdirSync(figures).filter((file) => file.endsWith(".glb") && file !== "loose_weights.glb")) {
    test(`${name}, as generated and rigged`, async () => {
        await assertValid(join(figures, name));
        // One of these has its ragdoll, and the other is no figure.
        if (name === "caped.glb" || name === "curtain.glb") return;
        sinew("rig", join(figures, name), "-o", "rigged.glb");
        await assertValid("rigged.glb");
    });
}

/** The humanoid with its data and an image in files of their own, and beside it the mesh of a fixture. */
function humanoidWith(fixture?: string): Gltf {
    const { document, binary } = unpack(readFileSync(join(figures, "humanoid.glb")));
    writeFileSync(join(folder, "humanoid.bin"), binary);
    document.buffers = [{ byteLength: binary.length, uri: "humanoid.bin" }];
    writeFileSync(join(folder, "pixel.png"), pixel());
    document.images = [{ uri: "pixel.png" }];
    if (!fixture) return document;

    const { buffers, bufferViews, accessors, meshes, nodes } = document;
    const shifts: Record<string, number> = {
        buffer: buffers.length,
        bufferView: bufferViews.length,
        indices: accessors.length,
        mesh: meshes.length,
        node: nodes.length,
    };
    const added = JSON.parse(readFileSync(join(fixtures, fixture), "utf8"), (key, value) =>
        key in shifts ? value + shifts[key] : value,
    );
    added.meshes[0].primitives[0].attributes.POSITION += accessors.length;
    document.scenes[0].nodes.push(nodes.length);
    for (const table of ["buffers", "bufferViews", "accessors", "meshes", "nodes"] as const)
        document[table].push(...added[table]);
    return { ...document, extensionsUsed: added.extensionsUsed, extensionsRequired: added.extensionsRequired };
}

/** A PNG file of one grey pixel. */
function pixel(): Buffer {
    const word = (value: number) => Buffer.from(Uint32Array.of(value).buffer).reverse();
    const chunk = (type: string, data: Buffer) => {
        const body = Buffer.concat([Buffer.from(type), data]);
        return [word(data.length), body, word(crc32(body))];
    };
    return Buffer.concat([
        Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
        ...chunk("IHDR", Buffer.concat([word(1), word(1), Buffer.of(8, 0, 0, 0, 0)])),
        ...chunk("IDAT", deflateSync(Buffer.of(0, 128))),
        ...chunk("IEND", Buffer.of()),
    ]);
}

/** A file that does not require meshopt has the tetrahedron uncompressed as well. */
function withFallback(uri: string): Gltf {
    const document = humanoidWith("meshopt.gltf");
    const corners = Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1);
    const indices = Uint16Array.of(0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3);
    writeFileSync(
        join(folder, "fallback.bin"),
        Buffer.concat([corners, indices].map((part) => Buffer.from(part.buffer))),
    );
    Object.assign(document.buffers.at(-1) ?? assert.fail(), { uri });
    delete document.extensionsRequired;
    return document;
}

const sources: Record<string, () => Gltf> = {
    plain: () => humanoidWith(),
    Draco: () => humanoidWith("draco.gltf"),
    meshopt: () => humanoidWith("meshopt.gltf"),
    "meshopt with a fallback": () => withFallback("fallback.bin"),
    "meshopt with a lost fallback": () => withFallback("lost.bin"),
};

for (const [kind, source] of Object.entries(sources)) {
    test(`baked, rigged and packed from ${kind}`, async () => {
        writeFileSync(join(folder, "source.gltf"), JSON.stringify(source()));
        await assertBakesValidly("source.gltf", "--steps", "3", "--html", "page.html");
        // A page holds what pack_glb gives with no additions.
        const model = /id="model">([^<]+)/.exec(readFileSync(join(folder, "page.html"), "utf8"));
        await assertValid(inflateSync(Buffer.from(model?.[1] ?? assert.fail(), "base64")));
        sinew("rig", "source.gltf", "-o", "rigged.glb");
        await assertValid("rigged.glb");
        await assertBakesValidly("rigged.glb", "--steps", "3");
    });
}
