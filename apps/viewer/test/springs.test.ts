// Spring bones beside @pixiv/three-vrm, which is what VRM authors see their figures in on the web.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { VRMSpringBoneLoaderPlugin, type VRMSpringBoneManager } from "@pixiv/three-vrm-springbone";
import { AnimationMixer, type Object3D, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { must, run, setting } from "./harness.ts";

/** For each tick, how far the tail's last node is from three-vrm's. */
async function gaps(file: string, { collides = true, asSpecified = false }): Promise<number[]> {
    const loader = new GLTFLoader().register((parser) => new VRMSpringBoneLoaderPlugin(parser));
    const gltf = await loader.parseAsync(new Uint8Array(readFileSync(file)).buffer, "");
    const springs: VRMSpringBoneManager = gltf.userData.vrmSpringBoneManager;
    for (const joint of collides ? [] : springs.joints) joint.colliderGroups = [];
    // It measures each bone to where the child was before the parents swung, which the specification does not.
    for (const joint of asSpecified ? springs.joints : []) {
        const update = joint.update.bind(joint);
        joint.update = (seconds) => {
            joint.bone.updateMatrixWorld(true);
            update(seconds);
        };
    }
    const nodes: Object3D[] = await gltf.parser.getDependencies("node");
    const last = nodes.findIndex(({ name }) => name === "Tail5");
    const mixer = new AnimationMixer(gltf.scene);
    mixer.clipAction(must(gltf.animations[0])).play();
    const steps = run(file, "--steps", "110").slice(1);
    return steps.map((step) => {
        mixer.update(1 / 60);
        gltf.scene.updateMatrixWorld();
        springs.update(1 / 60);
        const theirs = must(nodes[last]).getWorldPosition(new Vector3());
        return theirs.distanceTo(new Vector3(...must(step.nodes[last]).position));
    });
}

for (const name of ["vrm_0", "vrm_1"]) {
    test(`the tail of ${name} swings as in three-vrm`, async () => {
        const file = join(setting("SINEW_FIGURES"), `${name}.glb`);
        assert.ok(Math.max(...(await gaps(file, { asSpecified: true }))) < 1e-4);
        assert.ok(must((await gaps(file, {})).at(-1)) < 1e-3, "they come to rest elsewhere");
        assert.ok(Math.max(...(await gaps(file, { collides: false }))) > 0.1, "the collider is never met");
    });
}
