// The scene's own meshes, taken out of their hierarchy and placed by the simulated nodes.

import {
    Camera,
    type Color,
    Group,
    InstancedMesh,
    Line,
    LoadingManager,
    type Material,
    Matrix4,
    Mesh,
    MeshStandardMaterial,
    type Object3D,
    Points,
    SkinnedMesh,
    Texture,
    type Vector3,
} from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import { type GLTF, GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { Solids } from "./instances.ts";
import { colors, paints } from "./palette.ts";
import type { Poses } from "./poses.ts";
import { item } from "./run.ts";

/** One primitive of one node's mesh. */
export interface Part {
    node: number;
    object: Mesh | Line | Points;
    /** Draws it, if it has copies. */
    batch?: Solids;
}

const whitePixel = "data:image/gif;base64,R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=";

/** An image that could not be packed has had its warning, and is never fetched. */
function offline(url: string): string {
    return /^(blob|data):/.test(url) ? url : whitePixel;
}

/** Keeps floors sharp into the distance. */
function sharpenTextures({ material }: Part["object"]): void {
    for (const value of [material].flat().flatMap(Object.values)) {
        if (value instanceof Texture) value.anisotropy = 8;
    }
}

function withShadows(object: Object3D): void {
    const { material } = object as Mesh;
    const isGlassy = [material].flat().some((each) => each.transparent && each.opacity < 0.7);
    object.castShadow = !isGlassy;
    object.receiveShadow = true;
}

function canBeInstanced(object: Part["object"]): object is Mesh {
    if (!(object instanceof Mesh) || object instanceof SkinnedMesh || object instanceof InstancedMesh) return false;
    // Copies in one batch are not sorted by depth.
    return !object.morphTargetInfluences && ![object.material].flat().some((material) => material.transparent);
}

export class Model extends Group {
    override name = "model";
    readonly parts: Part[] = [];
    /** The nodes that move a skin, and for each the nearest such node above it. */
    readonly bones = new Map<number, { object: Object3D; parent: number | undefined }>();
    /** Which way the file's first camera looks, if it has one. */
    viewDirection: Vector3 | undefined;
    /** The nodes whose meshes something else draws. */
    readonly replaced = new Set<number>();
    private readonly parents = new Map<number, number>();
    private readonly batches = new Map<string, Solids>();

    /** `poses` are those of the start. */
    async load(bytes: ArrayBuffer, poses: Poses): Promise<void> {
        const gltf = await new GLTFLoader(new LoadingManager().setURLModifier(offline))
            .setMeshoptDecoder(MeshoptDecoder)
            .parseAsync(bytes, "");
        const objects: Object3D[] = await gltf.parser.getDependencies("node");
        if (objects.length > poses.nodes.length) {
            throw new Error(`it has ${objects.length} nodes, and the scene that was run ${poses.nodes.length}`);
        }
        const nodes = new Map(objects.map((object, node) => [object, node]));
        const roots = gltf.scene ? gltf.scene.children : objects.filter((object) => !object.parent);
        for (const root of roots) this.collect(root, nodes, poses);
        for (const { object } of this.parts) sharpenTextures(object);
        this.findBones(nodes);
        this.paintPlainParts(gltf, poses);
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
            object.visible = present && !this.replaced.has(node);
            if (object.morphTargetInfluences?.length === morphWeights.length)
                object.morphTargetInfluences = morphWeights;
            // As glTF has it, a skinned mesh follows its bones alone.
            if (!(object instanceof SkinnedMesh)) object.matrixWorld.copy(matrix);
            if (object.visible) batch?.put(matrix);
        }
    }

    private collect(root: Object3D, nodes: Map<Object3D, number>, poses: Poses): void {
        const owners = new Map<Object3D | null, number>();
        root.traverse((object) => {
            const above = owners.get(object.parent);
            const node = nodes.get(object) ?? above;
            if (node === undefined) return;
            owners.set(object, node);
            if (above !== undefined && above !== node) this.parents.set(node, above);
            if (object instanceof Mesh || object instanceof Line || object instanceof Points) {
                this.parts.push({ node, object });
            } else if (object instanceof Camera) {
                const { matrix } = item(poses.nodes, node);
                this.viewDirection ??= object.position.clone().set(0, 0, -1).transformDirection(matrix);
            }
        });
    }

    private findBones(nodes: Map<Object3D, number>): void {
        const skinned = this.parts.map(({ object }) => object).filter((object) => object instanceof SkinnedMesh);
        const all = new Set<Object3D>(skinned.flatMap(({ skeleton }) => skeleton.bones));
        for (const [object, node] of nodes) {
            if (all.has(object)) this.bones.set(node, { object, parent: undefined });
        }
        for (const [node, bone] of this.bones) {
            bone.parent = [...this.lineage(this.parents.get(node))].find((above) => this.bones.has(above));
        }
    }

    /** glTF's default material is white metal, on which no shadow shows. */
    private paintPlainParts(gltf: GLTF, poses: Poses): void {
        const made = new Map<string, Material>();
        for (const { node, object } of this.parts) {
            if (!(object instanceof Mesh) || !(object.material instanceof MeshStandardMaterial)) continue;
            const { material } = object;
            if (gltf.parser.associations.get(material)?.materials !== undefined || material.vertexColors) continue;
            const { body } = item(poses.nodes, node);
            const motion = body === undefined ? "static" : item(poses.bodies, body).description?.motion;
            const isScenery = motion === "static" && !(object instanceof SkinnedMesh);
            const color: Color = isScenery ? colors.scenery : item(paints, (body ?? 0) % paints.length);
            const key = `${color.getHex()} ${material.flatShading}`;
            const { flatShading } = material;
            const paint = made.get(key) ?? new MeshStandardMaterial({ color, roughness: 0.6, flatShading });
            made.set(key, paint);
            object.material = paint;
        }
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
                object.matrixWorld = new Matrix4();
                this.add(object.clear());
                // A skin keeps the inverse of that matrix, and framing reads it before the first picture.
                object.updateMatrixWorld();
            }
        }
    }
}
