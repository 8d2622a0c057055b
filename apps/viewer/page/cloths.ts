// Cloths, as cloth_capture.cpp writes them: drawn with their nodes' materials, or else in a plain colour.

import {
    Box3,
    BufferAttribute,
    BufferGeometry,
    DoubleSide,
    Group,
    LineBasicMaterial,
    LineSegments,
    type Material,
    Mesh,
    MeshBasicMaterial,
    MeshStandardMaterial,
    Vector3,
} from "three";
import type { Model } from "./model.ts";
import { paints, stateColors } from "./palette.ts";
import { type Cloth, item } from "./run.ts";
import type { Overlays } from "./settings.ts";
import type { Moment } from "./timeline.ts";

const here = new Vector3();
const next = new Vector3();

/** Empty while the cloth is absent. */
export function boundsOfCloth(cloth: Cloth, frame: number): Box3 {
    const box = new Box3();
    if (!cloth.state.at(frame)) return box;
    for (let at = 0; at < cloth.positions.width; at += 3) box.expandByPoint(cloth.positions.vector(frame, at, here));
    return box;
}

function geometryOf(positions: Float32Array, indices: number[]): BufferGeometry {
    return new BufferGeometry().setAttribute("position", new BufferAttribute(positions, 3)).setIndex(indices);
}

class DrawnCloth extends Group {
    private readonly positions: Float32Array;
    private readonly surfaces: Mesh[] = [];
    private readonly isHidden: boolean;
    private readonly ropes: LineSegments;
    private readonly wires: Mesh<BufferGeometry, MeshBasicMaterial>;

    constructor(
        private readonly cloth: Cloth,
        model: Model,
        number: number,
    ) {
        super();
        this.positions = new Float32Array(cloth.positions.width);
        this.isHidden = cloth.node !== undefined && model.hidden.has(cloth.node);
        const color = item(paints, number % paints.length);
        this.takeOverParts(model);
        if (this.surfaces.length === 0) {
            const plain = new MeshStandardMaterial({ color, roughness: 0.8, side: DoubleSide });
            this.surfaces.push(new Mesh(geometryOf(this.positions, cloth.triangles), plain));
        }
        this.ropes = new LineSegments(geometryOf(this.positions, cloth.segments), new LineBasicMaterial({ color }));
        this.wires = new Mesh(geometryOf(this.positions, cloth.triangles), new MeshBasicMaterial({ wireframe: true }));
        for (const surface of this.surfaces) surface.castShadow = surface.receiveShadow = true;
        this.add(...this.surfaces, this.ropes, this.wires);
        for (const child of this.children) child.frustumCulled = false;
    }

    place({ frame, next: after, blend }: Moment, overlays: Overlays): void {
        const { positions: track, state } = this.cloth;
        const now = state.at(frame);
        this.visible = now !== undefined;
        if (!now) return;
        for (let at = 0; at < track.width; at += 3) {
            track.vector(frame, at, here).lerp(track.vector(after, at, next), blend);
            here.toArray(this.positions, at);
        }
        for (const { geometry } of [...this.surfaces, this.ropes, this.wires]) {
            geometry.getAttribute("position").needsUpdate = true;
        }
        for (const surface of this.surfaces) {
            surface.visible = overlays.meshes ? !this.isHidden : !overlays.colliders;
            surface.geometry.computeVertexNormals();
        }
        this.ropes.visible = !this.isHidden || !overlays.meshes || overlays.colliders;
        this.wires.visible = overlays.colliders;
        this.wires.material.color.copy(stateColors[now]);
    }

    /** The cloth's vertices are those of its node's primitives, one after another. */
    private takeOverParts(model: Model): void {
        const objects = model.parts.filter(({ node }) => node === this.cloth.node).map(({ object }) => object);
        const sizes = objects.map(({ geometry }) => 3 * geometry.getAttribute("position").count);
        if (sizes.reduce((sum, size) => sum + size, 0) !== this.positions.length) return;
        let first = 0;
        objects.forEach((object, index) => {
            const positions = this.positions.subarray(first, first + item(sizes, index));
            first += positions.length;
            if (!(object instanceof Mesh)) return;
            const geometry: BufferGeometry = object.geometry.clone();
            geometry.morphAttributes = {};
            geometry.deleteAttribute("normal").setAttribute("position", new BufferAttribute(positions, 3));
            const material = (item([object.material].flat(), 0) as Material).clone();
            material.side = DoubleSide;
            material.shadowSide = DoubleSide;
            this.surfaces.push(new Mesh(geometry, material));
        });
        if (this.cloth.node !== undefined) model.replaced.add(this.cloth.node);
    }
}

export class Cloths extends Group {
    override name = "cloths";
    private readonly drawn: DrawnCloth[];

    constructor(cloths: Cloth[], model: Model) {
        super();
        this.drawn = cloths.map((cloth, number) => new DrawnCloth(cloth, model, number));
        for (const cloth of this.drawn) this.add(cloth);
    }

    place(moment: Moment, overlays: Overlays): void {
        for (const cloth of this.drawn) cloth.place(moment, overlays);
    }
}
