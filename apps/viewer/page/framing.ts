// Chooses what the camera looks at, and from where.

import {
    Box3,
    InstancedMesh,
    MathUtils,
    Matrix4,
    type Object3D,
    type PerspectiveCamera,
    SkinnedMesh,
    Vector3,
} from "three";
import { boundsOfCloth } from "./cloths.ts";
import type { Model } from "./model.ts";
import type { Primitive } from "./model_file.ts";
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

function boundsOfMesh(object: Primitive): Box3 {
    const box = new Box3();
    if (object instanceof SkinnedMesh) {
        const { count } = object.geometry.getAttribute("position");
        const vertex = new Vector3();
        for (let i = 0; i < count; i += Math.ceil(count / sampledVertices)) {
            box.expandByPoint(object.getVertexPosition(i, vertex));
        }
        return box;
    }
    const holder = object instanceof InstancedMesh ? object : object.geometry;
    if (!holder.boundingBox) holder.computeBoundingBox();
    return box.copy(holder.boundingBox as Box3).applyMatrix4(object.matrixWorld);
}

function unionOf(boxes: Box3[]): Box3 {
    return boxes.reduce((all, box) => all.union(box), new Box3());
}

function sizeOf(box: Box3): number {
    return box.getSize(new Vector3()).length();
}

/** The boxes that a body or a mesh takes up, at moments spread over the run. One, if it never moves. */
interface Path {
    boxes: Box3[];
    /** How many of them, from the first on, are where the author meant it to be, before physics took over. */
    led: number;
}

/** It moves `poses` and `model`. */
function sweep(run: Run, poses: Poses, model: Model): Path[] {
    const paths: Path[] = [...run.bodies, ...model.parts, ...run.cloths].map(() => ({ boxes: [], led: 0 }));
    const isDynamic = (body: number | undefined): boolean =>
        body !== undefined && item(poses.bodies, body).description?.motion === "dynamic";
    const note = (index: number, box: Box3, isFree: boolean): void => {
        const path = item(paths, index);
        if (box.isEmpty() || path.boxes.at(-1)?.equals(box)) return;
        if (path.led === path.boxes.length && (path.led === 0 || !isFree)) path.led++;
        path.boxes.push(box);
    };
    for (let sample = 0; sample < sampledFrames; sample++) {
        poses.set(momentOf(Math.round((sample * (run.frames.length - 1)) / (sampledFrames - 1))));
        model.place(poses);
        for (const [body, pose] of poses.bodies.entries()) note(body, boundsOf(pose), isDynamic(body));
        const isLimp = [...model.bones.keys()].some((node) => isDynamic(item(poses.nodes, node).body));
        for (const [part, { node, object }] of model.parts.entries()) {
            const isFree = object instanceof SkinnedMesh ? isLimp : isDynamic(item(poses.nodes, node).body);
            if (object.visible) note(run.bodies.length + part, boundsOfMesh(object), isFree);
        }
        for (const [number, cloth] of run.cloths.entries()) {
            note(run.bodies.length + model.parts.length + number, boundsOfCloth(cloth, poses.frame), true);
        }
    }
    return paths.filter(({ boxes }) => boxes.length > 0);
}

export interface Action {
    /** What moves, until it flies or falls far off, and the scenery of about its own size. */
    boxes: Box3[];
    /** Around all that moves, as it starts. */
    start: Box3;
    /** A height that nothing goes under, if the scene lacks a ground and nothing falls out of it. */
    backdrop: number | undefined;
}

export function findAction(run: Run, poses: Poses, model: Model): Action {
    const paths = sweep(run, poses, model);
    const moving = paths.filter(({ boxes }) => boxes.length > 1);
    const still = paths.flatMap(({ boxes }) => (boxes.length === 1 ? boxes : []));
    // An unbounded plane is drawn as a square of 2 km.
    const bounded = still.filter((box) => sizeOf(box) < 1900);
    const start = unionOf(moving.map(({ boxes }) => item(boxes, 0)));
    const boxes = moving.length > 0 ? chooseBoxes(moving, still, bounded) : bounded;

    const shown = unionOf(boxes);
    const lowest = unionOf(paths.flatMap((path) => path.boxes)).min.y;
    const size = sizeOf(shown);
    if (bounded.length < still.length || !(lowest > shown.min.y - 0.1 * size)) {
        return { boxes, start, backdrop: undefined };
    }
    // Figures stand on y = 0. Anything else keeps its distance, so as not to seem to rest there.
    const standsOnZero = lowest > -0.03 * size && lowest < 0.3 * size;
    const isScenery = unionOf(still).min.y === lowest;
    const level = standsOnZero ? Math.min(lowest, 0) : lowest - (isScenery ? 0 : 0.05 * size);
    return { boxes, start, backdrop: level - 0.001 * size };
}

function chooseBoxes(moving: Path[], still: Box3[], bounded: Box3[]): Box3[] {
    const certain = moving.flatMap(({ boxes, led }) => boxes.slice(0, led));
    const core = unionOf(certain);
    const size = sizeOf(core);
    const near = core.clone().expandByScalar(size + 2);
    const scenery = bounded.filter((box) => sizeOf(box) < 2 * size + 3 && box.intersectsBox(near));
    const stage = unionOf([core, ...scenery]);
    const reach = stage.clone().expandByScalar(scenery.length > 0 ? 0.3 * sizeOf(stage) + 1 : size + 2);
    const below = still.filter((box) => box.min.x < reach.max.x && box.max.x > reach.min.x);
    const lowest = Math.min(stage.min.y, unionOf(below).min.y);
    reach.min.y = Math.max(lowest - 0.05 * size, stage.min.y - 20 * size);
    // What swings or bounces comes back up; what only falls is let go.
    const isKept = (box: Box3, at: number, boxes: Box3[]): boolean =>
        reach.containsBox(box) || (near.containsBox(box) && boxes.slice(at).some(({ min }) => min.y > box.min.y));
    // Of a crowd, the tenth that strays furthest is let go too.
    const middle = core.getCenter(new Vector3());
    const ranked = moving
        .map(({ boxes }) => boxes.filter(isKept))
        .map((boxes) => ({ boxes, range: Math.max(0, ...boxes.map((box) => box.distanceToPoint(middle))) }))
        .sort((a, b) => b.range - a.range);
    return [...certain, ...scenery, ...ranked.slice(Math.floor(ranked.length / 10)).flatMap(({ boxes }) => boxes)];
}

export interface Strays {
    /** Of the bodies that have left the action or are a speck in it, the one that is furthest off. */
    furthest: number | undefined;
    /** Every body that moves has left it. */
    haveAllLeft: boolean;
}

export function findStrays(run: Run, poses: Poses, action: Box3[]): Strays {
    const whole = unionOf(action);
    const [middle, size] = [whole.getCenter(new Vector3()), sizeOf(whole)];
    const strays: Strays = { furthest: undefined, haveAllLeft: true };
    let greatest = -1;
    poses.bodies.forEach((pose, body) => {
        if (!pose.description || item(run.bodies, body).motion.isConstant) return;
        const position = new Vector3().setFromMatrixPosition(pose.matrix);
        const box = boundsOf(pose);
        const hasLeft = !box.clone().expandByPoint(position).intersectsBox(whole);
        strays.haveAllLeft &&= hasLeft;
        const isLost = hasLeft || (!box.isEmpty() && sizeOf(box) < size / 200);
        if (!isLost || position.distanceTo(middle) <= greatest) return;
        greatest = position.distanceTo(middle);
        strays.furthest = body;
    });
    return strays;
}

/** The meshes that would keep the sun off most of the action. */
export function findRoofs(model: Model, { start }: Action): Object3D[] {
    const middle = start.getCenter(new Vector3());
    const { x: width, z: depth } = start.getSize(new Vector3());
    const isRoof = ({ min, max }: Box3): boolean =>
        min.y > middle.y &&
        max.x - min.x > width &&
        max.z - min.z > depth &&
        min.x < middle.x &&
        max.x > middle.x &&
        min.z < middle.z &&
        max.z > middle.z;
    return start.isEmpty()
        ? []
        : model.parts.map(({ object }) => object).filter((object) => isRoof(boundsOfMesh(object)));
}

/** Somewhat from above: from the side that the file's camera is on, or else from the front right. */
export function chooseDirection(authored: Vector3 | undefined): Vector3 {
    const { x, y, z } = authored ?? new Vector3(-0.5, -0.33, -0.8).normalize();
    const downwards = MathUtils.clamp(Math.asin(-y), 0.3, 0.7);
    const heading = Math.atan2(x, z);
    // Seen straight along an axis, boxes look flat.
    const turn = Math.abs(Math.sin(2 * heading)) < 0.1 ? 0.3 : 0;
    return new Vector3().setFromSphericalCoords(1, Math.PI / 2 + downwards, heading + turn);
}

/** Moves the camera as near as it can be with every box in view, and returns the point to orbit. */
export function frameBoxes(camera: PerspectiveCamera, direction: Vector3, boxes: Box3[], margin: number): Vector3 {
    const toWorld = new Matrix4().lookAt(new Vector3(), direction, camera.up);
    const toView = toWorld.clone().transpose();
    const slope = Math.tan(MathUtils.degToRad(camera.fov / 2)) / margin;
    // The title and the buttons take up some of the height.
    const [slopeX, slopeY] = [slope * camera.aspect, slope * 0.86];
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
