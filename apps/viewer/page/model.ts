// The scene's own meshes, taken out of their hierarchy and placed by the simulated nodes.

import {
    Bone,
    type Color,
    Group,
    InstancedMesh,
    type Material,
    Mesh,
    MeshStandardMaterial,
    type Object3D,
    Skeleton,
    SkinnedMesh,
    Vector3,
} from "three";
import { Solids } from "./instances.ts";
import type { ModelFile, Primitive } from "./model_file.ts";
import { colors, paints } from "./palette.ts";
import type { Poses } from "./poses.ts";
import { type Instance, item } from "./run.ts";

/** One primitive of one node's mesh. */
export interface Part {
    node: number;
    object: Primitive;
    /** Draws it, if it has copies. */
    batch?: Solids;
}

function withShadows(object: Object3D): void {
    const { material } = object as Mesh;
    const isGlassy = [material].flat().some((each) => each.transparent && each.opacity < 0.7);
    object.castShadow = !isGlassy;
    object.receiveShadow = true;
}

function canBeInstanced(object: Primitive): object is Mesh {
    if (!(object instanceof Mesh) || object instanceof SkinnedMesh || object instanceof InstancedMesh) return false;
    // Copies in one batch are not sorted by depth.
    return !object.morphTargetInfluences && ![object.material].flat().some((material) => material.transparent);
}

export class Model extends Group {
    override name = "model";
    readonly parts: Part[] = [];
    /** The nodes that move a skin, and for each the nearest such node above it. */
    readonly bones = new Map<number, { object: Bone; parent: number | undefined }>();
    /** Which way the file's first camera looks, if it has one. */
    viewDirection: Vector3 | undefined;
    /** The nodes whose meshes something else draws. */
    readonly replaced = new Set<number>();
    /** The nodes that their file hides. */
    readonly hidden = new Set<number>();
    private readonly parents = new Map<number, number>();
    private readonly batches = new Map<string, Solids>();
    private readonly paintedMaterials = new Map<string, Material>();

    /** `poses` have each node as it is first seen. */
    constructor(instances: Instance[], files: Map<number, ModelFile>, poses: Poses) {
        super();
        for (const { asset, firstNode } of instances) {
            const file = files.get(asset);
            if (file) this.addInstance(file, firstNode, poses);
        }
        for (const [node, bone] of this.bones) {
            bone.parent = [...this.lineage(this.parents.get(node))].find((above) => this.bones.has(above));
        }
        this.batchCopies(poses);
    }

    /** From the node itself up to its root. */
    *lineage(node: number | undefined): Generator<number> {
        for (let at = node; at !== undefined; at = this.parents.get(at)) yield at;
    }

    place(poses: Poses): void {
        for (const [node, { object }] of this.bones) object.matrixWorld.copy(item(poses.nodes, node).matrix);
        for (const batch of this.batches.values()) batch.begin();
        for (const { node, object, batch } of this.parts) {
            const { present, matrix, morphWeights } = item(poses.nodes, node);
            object.visible = present && !this.replaced.has(node) && !this.hidden.has(node);
            if (object.morphTargetInfluences?.length === morphWeights.length)
                object.morphTargetInfluences = morphWeights;
            // As glTF has it, a skinned mesh follows its bones alone.
            if (!(object instanceof SkinnedMesh)) object.matrixWorld.copy(matrix);
            if (object.visible) batch?.put(matrix);
        }
    }

    /** Instances share their file's geometry, materials and textures. */
    private addInstance(file: ModelFile, first: number, poses: Poses): void {
        for (const [node, parent] of file.parents) this.parents.set(first + node, first + parent);
        for (const node of file.hidden) this.hidden.add(first + node);
        for (const node of file.cameras) {
            this.viewDirection ??= new Vector3(0, 0, -1).transformDirection(item(poses.nodes, first + node).matrix);
        }
        const skeletons = new Map<Skeleton, Skeleton>();
        for (const { node, object: original } of file.primitives) {
            const object = original.clone(false);
            if (object instanceof SkinnedMesh) {
                const { skeleton } = object;
                object.skeleton = skeletons.get(skeleton) ?? this.copySkeleton(skeleton, file, first);
                skeletons.set(skeleton, object.skeleton);
            }
            const part = { node: first + node, object };
            this.paintIfPlain(part, file, poses);
            this.parts.push(part);
        }
    }

    private copySkeleton({ bones, boneInverses }: Skeleton, file: ModelFile, first: number): Skeleton {
        const copies = bones.map((original) => {
            const node = first + (file.nodes.get(original) as number);
            const bone = this.bones.get(node) ?? { object: new Bone(), parent: undefined };
            this.bones.set(node, bone);
            return bone.object;
        });
        return new Skeleton(copies, boneInverses);
    }

    /** glTF's default material is white metal, on which no shadow shows. */
    private paintIfPlain({ node, object }: Part, file: ModelFile, poses: Poses): void {
        if (!(object instanceof Mesh) || !(object.material instanceof MeshStandardMaterial)) return;
        const { flatShading, vertexColors } = object.material;
        if (!file.isDefault(object.material) || vertexColors) return;
        const { body } = item(poses.nodes, node);
        const motion = body === undefined ? "static" : item(poses.bodies, body).description?.motion;
        const isScenery = motion === "static" && !(object instanceof SkinnedMesh);
        const color: Color = isScenery ? colors.scenery : item(paints, (body ?? 0) % paints.length);
        const key = `${color.getHex()} ${flatShading}`;
        object.material =
            this.paintedMaterials.get(key) ?? new MeshStandardMaterial({ color, roughness: 0.6, flatShading });
        this.paintedMaterials.set(key, object.material);
    }

    private batchCopies(poses: Poses): void {
        const copies = Map.groupBy(this.parts, ({ node, object }) => {
            // A batch has one winding, so mirrored copies stay out of it.
            const fits = canBeInstanced(object) && item(poses.nodes, node).matrix.determinant() > 0;
            return fits ? `${object.geometry.uuid} ${[object.material].flat()[0]?.uuid}` : object.uuid;
        });
        for (const [key, parts] of copies) {
            const { object } = item(parts, 0);
            if (parts.length > 1) {
                const batch = new Solids(object.geometry, object.material, withShadows);
                this.batches.set(key, batch);
                this.add(batch);
                for (const part of parts) part.batch = batch;
            } else {
                withShadows(object);
                object.frustumCulled = object.matrixAutoUpdate = object.matrixWorldAutoUpdate = false;
                object.matrixWorld.identity();
                this.add(object);
                // A skin keeps the inverse of that matrix, and framing reads it before the first picture.
                object.updateMatrixWorld();
            }
        }
    }
}
