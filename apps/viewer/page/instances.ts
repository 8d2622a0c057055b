// Batches that draw many copies of one geometry in one call. They are filled anew for each picture.

import {
    type BufferGeometry,
    Color,
    DynamicDrawUsage,
    GreaterDepth,
    Group,
    InstancedBufferGeometry,
    InstancedInterleavedBuffer,
    InstancedMesh,
    InterleavedBufferAttribute,
    LessEqualDepth,
    LineSegments,
    type Material,
    type Matrix4,
    ShaderMaterial,
} from "three";

const white = new Color(1, 1, 1);

function roomFor(count: number): number {
    return 2 ** Math.ceil(Math.log2(count + 1));
}

export class Solids extends Group {
    private mesh: InstancedMesh;
    private filled = 0;

    constructor(
        private readonly shape: BufferGeometry,
        private readonly surface: Material | Material[],
        private readonly setUp: (mesh: InstancedMesh) => void,
    ) {
        super();
        this.mesh = this.makeMesh(1);
    }

    begin(): void {
        this.filled = 0;
        this.visible = false;
    }

    put(matrix: Matrix4, color = white): void {
        if (this.filled === this.mesh.instanceMatrix.count) {
            const full = this.mesh;
            this.mesh = this.makeMesh(roomFor(this.filled));
            this.mesh.instanceMatrix.array.set(full.instanceMatrix.array);
            this.mesh.instanceColor?.array.set(full.instanceColor?.array ?? []);
            full.removeFromParent().dispose();
        }
        this.mesh.setMatrixAt(this.filled, matrix);
        this.mesh.setColorAt(this.filled, color);
        this.mesh.count = ++this.filled;
        this.mesh.instanceMatrix.needsUpdate = true;
        if (this.mesh.instanceColor) this.mesh.instanceColor.needsUpdate = true;
        this.visible = true;
    }

    private makeMesh(capacity: number): InstancedMesh {
        const mesh = new InstancedMesh(this.shape, this.surface, capacity);
        mesh.instanceMatrix.setUsage(DynamicDrawUsage);
        mesh.setColorAt(0, white);
        mesh.frustumCulled = false;
        this.setUp(mesh);
        this.add(mesh);
        return mesh;
    }
}

/** three.js instances only triangles, so lines get a shader of their own. */
function wireMaterial(isHidden: boolean): ShaderMaterial {
    return new ShaderMaterial({
        transparent: true,
        depthWrite: false,
        depthFunc: isHidden ? GreaterDepth : LessEqualDepth,
        vertexShader: `
            attribute mat4 placement;
            attribute vec3 tint;
            attribute vec2 opacities;
            varying vec4 paint;
            void main() {
                paint = vec4(tint, opacities.${isHidden ? "y" : "x"});
                vec4 seen = modelViewMatrix * placement * vec4(position, 1.0);
                // Towards the eye, out of the surface that it lies in.
                gl_Position = projectionMatrix * vec4(seen.xyz * 0.998, 1.0);
                if (paint.a == 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
            }`,
        fragmentShader: `
            varying vec4 paint;
            void main() {
                gl_FragColor = paint;
                #include <colorspace_fragment>
            }`,
    });
}

const seenWire = wireMaterial(false);
const hiddenWire = wireMaterial(true);
const wireStride = 16 + 3 + 2;

export class Wires extends Group {
    private readonly seen = new LineSegments(new InstancedBufferGeometry(), seenWire);
    private readonly hidden = new LineSegments(this.seen.geometry, hiddenWire);
    private data = new InstancedInterleavedBuffer(new Float32Array(), wireStride);
    private filled = 0;

    constructor(private readonly shape: BufferGeometry) {
        super();
        for (const lines of [this.seen, this.hidden]) {
            lines.frustumCulled = false;
            lines.renderOrder = 2;
            this.add(lines);
        }
    }

    begin(): void {
        this.filled = 0;
        this.visible = this.hidden.visible = false;
    }

    /** `hiddenOpacity` is for the parts that lie behind something. */
    put(matrix: Matrix4, color: Color, opacity: number, hiddenOpacity: number): void {
        if (this.filled === this.data.count) this.grow();
        const { array } = this.data;
        const at = this.filled * wireStride;
        matrix.toArray(array, at);
        color.toArray(array, at + 16);
        array[at + 19] = opacity;
        array[at + 20] = hiddenOpacity;
        this.seen.geometry.instanceCount = ++this.filled;
        this.data.needsUpdate = this.visible = true;
        this.hidden.visible ||= hiddenOpacity > 0;
    }

    private grow(): void {
        const array = new Float32Array(roomFor(this.filled) * wireStride);
        array.set(this.data.array);
        this.data = new InstancedInterleavedBuffer(array, wireStride).setUsage(DynamicDrawUsage);
        this.seen.geometry.dispose();
        this.seen.geometry = this.hidden.geometry = new InstancedBufferGeometry()
            .setIndex(this.shape.index)
            .setAttribute("position", this.shape.getAttribute("position"))
            .setAttribute("placement", new InterleavedBufferAttribute(this.data, 16, 0))
            .setAttribute("tint", new InterleavedBufferAttribute(this.data, 3, 16))
            .setAttribute("opacities", new InterleavedBufferAttribute(this.data, 2, 19));
    }
}

/** One batch for each key, made when it is first used. */
export class Batches<Key, Batch extends Solids | Wires> extends Group {
    private readonly batches = new Map<Key, Batch>();

    constructor(private readonly make: (key: Key) => Batch) {
        super();
    }

    begin(): void {
        for (const batch of this.batches.values()) batch.begin();
    }

    of(key: Key): Batch {
        let batch = this.batches.get(key);
        if (!batch) {
            batch = this.make(key);
            this.batches.set(key, batch);
            this.add(batch);
        }
        return batch;
    }
}
