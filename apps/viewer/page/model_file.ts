// Reads one asset's .glb file. Its nodes are numbered as in the file.

import { Camera, Line, LoadingManager, type Material, Mesh, type Object3D, Points, Texture } from "three";
import { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
import type { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import type { Draco } from "./draco.ts";

export type Primitive = Mesh | Line | Points;

export interface ModelFile {
    nodes: Map<Object3D, number>;
    parents: Map<number, number>;
    primitives: { node: number; object: Primitive }[];
    /** By KHR_node_visibility, on themselves or above. */
    hidden: Set<number>;
    cameras: number[];
    /** Whether it stands in for a material that the file does not give. */
    isDefault(material: Material): boolean;
}

/** The parts of a glTF document that are read here. */
interface Gltf {
    scene?: number;
    scenes?: object[];
    animations?: object[];
    nodes?: { extensions?: { KHR_node_visibility?: { visible?: boolean } } }[];
    images?: object[];
    textures?: { source?: number; extensions?: { KHR_texture_basisu?: object } }[];
}

const whitePixel = "data:image/gif;base64,R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=";

/** An image that could not be packed has had its warning, and is never fetched. */
function offline(url: string): string {
    return /^(blob|data):/.test(url) ? url : whitePixel;
}

/** Takes out what the page does not use or cannot read. */
function prune(document: Gltf, warnings: string[]): void {
    // GLTFLoader copies a node that is in several scenes, and a copy has no number.
    document.scenes = document.scenes?.splice(document.scene ?? 0, 1);
    document.scene = 0;
    document.animations = [];
    let white: number | undefined;
    for (const texture of document.textures ?? []) {
        if (!texture.extensions?.KHR_texture_basisu) continue;
        delete texture.extensions.KHR_texture_basisu;
        if (texture.source !== undefined) continue;
        white ??= (document.images ?? []).push({ uri: whitePixel }) - 1;
        texture.source = white;
    }
    if (white !== undefined) warnings.push("KTX2 textures cannot be shown, and are drawn white.");
}

/** Keeps floors sharp into the distance. */
function sharpenTextures({ material }: Primitive): void {
    for (const value of [material].flat().flatMap(Object.values)) {
        if (value instanceof Texture) value.anisotropy = 8;
    }
}

export async function readModelFile(
    bytes: ArrayBuffer,
    draco: Draco | undefined,
    warnings: string[],
): Promise<ModelFile> {
    const loader = new GLTFLoader(new LoadingManager().setURLModifier(offline)).setMeshoptDecoder(MeshoptDecoder);
    if (draco) loader.setDRACOLoader(draco as unknown as DRACOLoader);
    // Under this name, GLTFLoader takes the extension as known.
    loader.register(({ json }) => ({ name: "KHR_node_visibility", beforeRoot: async () => prune(json, warnings) }));
    const { parser, scene } = await loader.parseAsync(bytes, "");
    const document: Gltf = parser.json;
    const objects: Object3D[] = await parser.getDependencies("node");
    const file: ModelFile = {
        nodes: new Map(objects.map((object, node) => [object, node])),
        parents: new Map(),
        primitives: [],
        hidden: new Set(),
        cameras: [],
        isDefault: (material) => parser.associations.get(material)?.materials === undefined,
    };

    const collect = (object: Object3D, above: number | undefined): void => {
        const node = file.nodes.get(object) ?? above;
        if (node === undefined) return;
        if (above !== undefined && above !== node) file.parents.set(node, above);
        const isOff = document.nodes?.[node]?.extensions?.KHR_node_visibility?.visible === false;
        if (isOff || (above !== undefined && file.hidden.has(above))) file.hidden.add(node);
        if (object instanceof Camera) file.cameras.push(node);
        if (object instanceof Mesh || object instanceof Line || object instanceof Points) {
            sharpenTextures(object);
            file.primitives.push({ node, object });
        }
        for (const child of object.children) collect(child, node);
    };
    for (const root of scene ? scene.children : objects.filter(({ parent }) => !parent)) collect(root, undefined);
    return file;
}
