// Draws bodies by their shapes: solid where they have no mesh, and as an overlay.

import {
    type BufferGeometry,
    Color,
    Group,
    Matrix4,
    MeshBasicMaterial,
    MeshStandardMaterial,
    SkinnedMesh,
    Triangle,
    Vector3,
} from "three";
import { toCreasedNormals } from "three/addons/utils/BufferGeometryUtils.js";
import { Batches, Solids, Wires } from "./instances.ts";
import type { Model } from "./model.ts";
import { colors, paints, stateColors } from "./palette.ts";
import type { Poses } from "./poses.ts";
import { type BodyDescription, item, type Outline, type Run } from "./run.ts";
import { SceneryMaterial } from "./scenery.ts";
import type { Overlays } from "./settings.ts";

/** What shows a body while the overlays are off. */
export type Look = "collider" | "mesh" | "skin" | "nothing";

/** `poses` have each node as it is first seen. */
export function findLooks(run: Run, model: Model, poses: Poses): Look[] {
    const rigid = model.parts.filter(({ object }) => !(object instanceof SkinnedMesh));
    const meshNodes = new Set(rigid.map(({ node }) => node));
    const aboveMeshes = new Set(rigid.flatMap(({ node }) => [...model.lineage(node)]));
    const shown = [...model.parts.map(({ node }) => node), ...model.bones.keys()];
    const carriers = new Set(shown.map((node) => item(poses.nodes, node).body));
    const seen = new Set(shown.flatMap((node) => (model.hidden.has(node) ? [] : [item(poses.nodes, node).body])));
    return run.bodies.map(({ node, description }, body) => {
        const first = description.at(description.firstFrame);
        if (node !== undefined && model.hidden.has(node) && !seen.has(body)) return "nothing";
        if (node === undefined || first?.unbounded) return "collider";
        if (first?.state === "trigger") return meshNodes.has(node) ? "mesh" : "collider";
        if (model.bones.has(node)) return "skin";
        if (carriers.has(body)) return seen.has(body) ? "mesh" : "nothing";
        // Each static collider is a body of its own, and exporters put it above or below the mesh that it stands for.
        const isNearMesh = aboveMeshes.has(node) || [...model.lineage(node)].some((above) => meshNodes.has(above));
        return first?.motion === "static" && isNearMesh ? "mesh" : "collider";
    });
}

/** An endless plane is stored as a square of 2 km. This slides it along itself once the target nears its rim. */
function keepUnder(target: Vector3, { triangles }: Outline, placement: Matrix4): void {
    const corner = (i: number): Vector3 =>
        new Vector3()
            .fromBufferAttribute(triangles.getAttribute("position"), item(triangles.index?.array ?? [], i))
            .applyMatrix4(placement);
    const normal = Triangle.getNormal(corner(0), corner(1), corner(2), new Vector3());
    const middle = new Vector3().setFromMatrixPosition(placement);
    const slide = target.clone().sub(middle).projectOnPlane(normal);
    if (slide.length() > 500) placement.setPosition(middle.add(slide));
}

const matrix = new Matrix4();
const edgeColor = new Color("#10141c");
// Where a collider coincides with a mesh, these offsets settle which is in front.
const painted = new MeshStandardMaterial({ roughness: 0.55, polygonOffset: true, polygonOffsetUnits: 2 });
const tinted = new MeshBasicMaterial({
    transparent: true,
    opacity: 0.16,
    depthWrite: false,
    toneMapped: false,
    polygonOffset: true,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -4,
});

export class Colliders extends Group {
    override name = "colliders";
    readonly groundMaterial = new SceneryMaterial(true);
    private readonly smoothed = new Map<Outline, BufferGeometry>();
    private readonly movers = this.solidsOf(painted, true);
    private readonly scenery = this.solidsOf(new SceneryMaterial(false), true);
    private readonly ground = this.solidsOf(this.groundMaterial, false);
    private readonly tints = new Batches((outline: Outline) => new Solids(outline.triangles, tinted, () => {}));
    private readonly wires = new Batches((outline: Outline) => new Wires(outline.lines));
    private readonly batches = [this.movers, this.scenery, this.ground, this.tints, this.wires];

    constructor(private readonly looks: Look[]) {
        super();
        this.add(...this.batches);
    }

    /** `target` is what the camera looks at. */
    place(poses: Poses, overlays: Overlays, selected: number | undefined, target: Vector3): void {
        for (const batches of this.batches) batches.begin();
        poses.bodies.forEach(({ description, matrix: pose }, body) => {
            if (!description?.outline.lines.index?.count) return;
            matrix.multiplyMatrices(pose, description.placement);
            const { outline, state, unbounded } = description;
            if (description.isEndlessPlane) keepUnder(target, outline, matrix);
            const look = overlays.meshes ? item(this.looks, body) : "collider";
            const isSolid = look === "collider" && state !== "trigger";
            if (isSolid) this.putSolid(description, body, overlays.colliders);
            if (unbounded && isSolid) return;

            const color = body === selected ? colors.selection : stateColors[state];
            if (body === selected || (!isSolid && (overlays.colliders || look === "collider"))) {
                if (state !== "static" || body === selected) this.tints.of(outline).put(matrix, color);
                const hiddenOpacity = look === "skin" || body === selected ? 0.55 : 0.12;
                this.wires.of(outline).put(matrix, color, state === "static" ? 0.6 : 1, hiddenOpacity);
            } else if (isSolid && state !== "static") {
                // These show a ball's spin, and part the boxes of a stack.
                this.wires.of(outline).put(matrix, edgeColor, 0.3, 0);
            }
        });
    }

    private putSolid({ outline, state, unbounded }: BodyDescription, body: number, showsState: boolean): void {
        if (unbounded) this.ground.of(outline).put(matrix, colors.ground);
        else if (state === "static") this.scenery.of(outline).put(matrix, colors.scenery);
        else this.movers.of(outline).put(matrix, showsState ? stateColors[state] : item(paints, body % paints.length));
    }

    private solidsOf(material: MeshStandardMaterial, isBounded: boolean): Batches<Outline, Solids> {
        return new Batches((outline: Outline) => {
            const geometry = this.smoothed.get(outline) ?? toCreasedNormals(outline.triangles, Math.PI / 7);
            this.smoothed.set(outline, geometry);
            return new Solids(geometry, material, (mesh) => {
                mesh.castShadow = isBounded;
                mesh.receiveShadow = true;
                mesh.renderOrder = isBounded ? 0 : -1;
            });
        });
    }
}
