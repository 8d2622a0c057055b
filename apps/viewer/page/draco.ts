// Decodes Draco meshes for GLTFLoader. Only a page with such meshes holds the decoder, which three.js's own
// DRACOLoader would fetch, and run in workers.

import { BufferAttribute, BufferGeometry } from "three";
import { make } from "./dom.ts";
import { unpack } from "./encoding.ts";

const arrayTypes = {
    Int8Array: [Int8Array, "DT_INT8"],
    Uint8Array: [Uint8Array, "DT_UINT8"],
    Int16Array: [Int16Array, "DT_INT16"],
    Uint16Array: [Uint16Array, "DT_UINT16"],
    Uint32Array: [Uint32Array, "DT_UINT32"],
    Float32Array: [Float32Array, "DT_FLOAT32"],
} as const;

type ArrayName = keyof typeof arrayTypes;
type Mesh = { num_points(): number; num_faces(): number };
type Attribute = { ptr: number; num_components(): number };

interface Decoder {
    DecodeArrayToMesh(bytes: Int8Array, size: number, out: Mesh): { ok(): boolean; error_msg(): string };
    GetAttributeByUniqueId(mesh: Mesh, id: number): Attribute;
    GetAttributeDataArrayForAllPoints(mesh: Mesh, of: Attribute, type: number, size: number, out: number): boolean;
    GetTrianglesUInt32Array(mesh: Mesh, size: number, out: number): boolean;
}

interface Module extends Record<(typeof arrayTypes)[ArrayName][1], number> {
    Decoder: new () => Decoder;
    Mesh: new () => Mesh;
    HEAPU8: Uint8Array<ArrayBuffer>;
    _malloc(size: number): number;
    _free(address: number): void;
    destroy(object: object): void;
}

declare function DracoDecoderModule(options: { wasmBinary: ArrayBuffer }): Promise<Module>;

export class Draco {
    private constructor(private readonly module: Module) {}

    /** Undefined if the page has no Draco mesh. */
    static async load(): Promise<Draco | undefined> {
        const [script, wasmBinary] = [await unpack("draco-script"), await unpack("draco-module")];
        if (!script || !wasmBinary) return undefined;
        document.head.append(make("script", "", new TextDecoder().decode(script)));
        return new Draco(await DracoDecoderModule({ wasmBinary }));
    }

    // GLTFLoader calls these two.

    preload(): void {}

    decodeDracoFile(
        bytes: ArrayBuffer,
        deliver: (geometry: BufferGeometry) => void,
        ids: Record<string, number>,
        types: Record<string, ArrayName>,
    ): void {
        const { module } = this;
        const [decoder, mesh] = [new module.Decoder(), new module.Mesh()];
        const status = decoder.DecodeArrayToMesh(new Int8Array(bytes), bytes.byteLength, mesh);
        if (!status.ok()) throw new Error(`a Draco mesh is damaged: ${status.error_msg()}`);
        const geometry = new BufferGeometry();
        for (const [name, type] of Object.entries(types)) {
            const attribute = decoder.GetAttributeByUniqueId(mesh, ids[name] as number);
            if (!attribute.ptr) throw new Error(`a Draco mesh lacks its ${name}`);
            const read = (size: number, out: number): boolean =>
                decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, module[arrayTypes[type][1]], size, out);
            geometry.setAttribute(name, this.copyOut(type, mesh.num_points(), attribute.num_components(), read));
        }
        const readCorners = (size: number, out: number): boolean => decoder.GetTrianglesUInt32Array(mesh, size, out);
        geometry.setIndex(this.copyOut("Uint32Array", 3 * mesh.num_faces(), 1, readCorners));
        for (const object of [mesh, decoder]) module.destroy(object);
        deliver(geometry);
    }

    private copyOut(
        type: ArrayName,
        count: number,
        width: number,
        read: (size: number, out: number) => boolean,
    ): BufferAttribute {
        const [Numbers] = arrayTypes[type];
        const size = count * width * Numbers.BYTES_PER_ELEMENT;
        const out = this.module._malloc(size);
        if (!read(size, out)) throw new Error("a Draco mesh does not match its accessors");
        const numbers = new Numbers(this.module.HEAPU8.buffer.slice(out, out + size));
        this.module._free(out);
        return new BufferAttribute(numbers, width);
    }
}
