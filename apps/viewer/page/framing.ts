// Chooses what the camera looks at, and from where.

import { Box3, MathUtils, Matrix4, type PerspectiveCamera, SkinnedMesh, Vector3 } from "three";
import type { Model } from "./model.ts";
import type { BodyPose, Poses } from "./poses.ts";
import { item, type Run } from "./run.ts";
import { momentOf } from "./timeline.ts";

const sampledFrames = 24;
const sampledVertices = 300;

/** Empty for a body that is absent or has no shape. */
export function boundsOf({ description, matrix }: BodyPose): Box3 {
    if (!description) return new Box3();
    const { lines } = description.outline;
    if (!lines.boundingBox) lines.computeBoundingBox();
    return new Box3().copy(lines.boundingBox as Box3).applyMatrix4(matrix.clone().multiply(description.placement));
}

function boundsOfMesh(object: Model["parts"][number]["object"]): Box3 {
    const box = new Box3();
    if (object instanceof SkinnedMesh) {
        const { count } = object.geometry.getAttribute("position");
        const vertex = new Vector3();
        for (let i = 0; i < count; i += Math.ceil(count / sampledVertices)) {
            box.expandByPoint(object.getVertexPosition(i, vertex));
        }
        return box;
    }
    if (!object.geometry.boundingBox) object.geometry.computeBoundingBox();
    return box.copy(object.geometry.boundingBox as Box3).applyMatrix4(object.matrixWorld);
}

export function unionOf(boxes: Box3[]): Box3 {
    return boxes.reduce((all, box) => all.union(box), new Box3());
}

function sizeOf(box: Box3): number {
    return box.getSize(new Vector3()).length();
}

/** The boxes that each body and mesh takes up, at moments spread over the run. It moves `poses` and `model`. */
function sweep(run: Run, poses: Poses, model: Model): Box3[][] {
    const paths: Box3[][] = [...run.bodies, ...model.parts].map(() => []);
    for (let sample = 0; sample < sampledFrames; sample++) {
        poses.set(momentOf(Math.round((sample * (run.frames.length - 1)) / (sampledFrames - 1))));
        model.place(poses);
        const meshes = model.parts.map(({ object }) => (object.visible ? boundsOfMesh(object) : new Box3()));
        [...poses.bodies.map(boundsOf), ...meshes].forEach((box, index) => {
            const path = item(paths, index);
            if (!box.isEmpty() && !path.at(-1)?.equals(box)) path.push(box);
        });
    }
    return paths.filter((path) => path.length > 0);
}

/** Where the action is: what moves, until it flies or falls far off, and the scenery of its own size. */
export function findAction(run: Run, poses: Poses, model: Model): Box3[] {
    const paths = sweep(run, poses, model);
    const moving = paths.filter((path) => path.length > 1);
    const still = paths.filter((path) => path.length === 1).flat();
    const starts = moving.map((path) => item(path, 0));
    // An unbounded plane is drawn as a square of 2 km.
    const bounded = still.filter((box) => sizeOf(box) < 1900);
    if (moving.length === 0) return bounded;

    const start = unionOf(starts);
    const size = sizeOf(start);
    const near = start.clone().expandByScalar(size);
    const scenery = bounded.filter((box) => sizeOf(box) < 2 * size && box.intersectsBox(near));
    const stage = unionOf([start, ...scenery]);
    const reach = stage.clone().expandByScalar(0.3 * sizeOf(stage) + 1);
    const below = still.filter((box) => box.min.x < reach.max.x && box.max.x > reach.min.x);
    const lowest = Math.min(stage.min.y, unionOf(below).min.y);
    reach.min.y = Math.max(lowest - 0.05 * size, stage.min.y - 20 * size);
    return [...starts, ...scenery, ...moving.flat().filter((box) => reach.containsBox(box))];
}

/** Somewhat from above: from the side that the file's camera is on, or else from the front right. */
export function chooseDirection(authored: Vector3 | undefined): Vector3 {
    const { x, y, z } = authored ?? new Vector3(-0.5, -0.38, -0.8).normalize();
    const downwards = MathUtils.clamp(Math.asin(-y), 0.3, 0.7);
    return new Vector3().setFromSphericalCoords(1, Math.PI / 2 + downwards, Math.atan2(x, z));
}

/** Moves the camera as near as it can be with every box in view, and returns the point to orbit. */
export function frameBoxes(camera: PerspectiveCamera, direction: Vector3, boxes: Box3[], margin: number): Vector3 {
    const toWorld = new Matrix4().lookAt(new Vector3(), direction, camera.up);
    const toView = toWorld.clone().transpose();
    const slopeY = Math.tan(MathUtils.degToRad(camera.fov / 2)) / margin;
    const slopeX = slopeY * camera.aspect;
    // How far out each side of the view has to lie.
    let [left, right, bottom, top] = [-Infinity, -Infinity, -Infinity, -Infinity];
    const seen = new Box3();
    const corner = new Vector3();
    for (const { min, max } of boxes.length > 0 ? boxes : [new Box3().setFromArray([-2, 0, -2, 2, 2, 2])]) {
        for (let i = 0; i < 8; i++) {
            corner.set((i & 1 ? max : min).x, (i & 2 ? max : min).y, (i & 4 ? max : min).z).applyMatrix4(toView);
            seen.expandByPoint(corner);
            right = Math.max(right, corner.z * slopeX + corner.x);
            left = Math.max(left, corner.z * slopeX - corner.x);
            top = Math.max(top, corner.z * slopeY + corner.y);
            bottom = Math.max(bottom, corner.z * slopeY - corner.y);
        }
    }
    const back = Math.max((left + right) / (2 * slopeX), (bottom + top) / (2 * slopeY), seen.max.z + 0.01);
    camera.position.set((right - left) / 2, (top - bottom) / 2, back);
    const target = camera.position.clone().setZ((seen.min.z + seen.max.z) / 2);
    camera.position.applyMatrix4(toWorld);
    return target.applyMatrix4(toWorld);
}
