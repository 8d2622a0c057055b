// The overlays that are drawn over everything, in strokes and dots of a fixed width on the screen.

import {
    type Color,
    DynamicDrawUsage,
    Group,
    InstancedInterleavedBuffer,
    InterleavedBufferAttribute,
    Matrix4,
    Vector3,
} from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import type { Model } from "./model.ts";
import { axisColors, colors } from "./palette.ts";
import type { Poses } from "./poses.ts";
import { channel, item, type Joint, type PlacedOutline, type Run } from "./run.ts";
import type { Overlays } from "./settings.ts";

/** m of arrow for each m/s, and for each N/kg. */
const velocityScale = 0.2;
const forceScale = 0.05;

class Strokes extends LineSegments2 {
    private data = new InstancedInterleavedBuffer(new Float32Array(), 9);
    private filled = 0;

    constructor(pixels: number, opacity = 1) {
        const look = { linewidth: pixels, opacity, vertexColors: true, transparent: true, toneMapped: false };
        super(new LineSegmentsGeometry(), new LineMaterial({ ...look, depthTest: false }));
        this.frustumCulled = false;
        this.renderOrder = 3 + pixels;
    }

    begin(): void {
        this.filled = 0;
        this.visible = false;
    }

    put(from: Vector3, to: Vector3, color: Color): void {
        if (this.filled === this.data.count) this.grow();
        const at = this.filled * this.data.stride;
        from.toArray(this.data.array, at);
        to.toArray(this.data.array, at + 3);
        color.toArray(this.data.array, at + 6);
        this.geometry.instanceCount = ++this.filled;
        this.data.needsUpdate = this.visible = true;
    }

    private grow(): void {
        const { stride, array: old } = this.data;
        const array = new Float32Array(Math.max(256 * stride, 2 * old.length));
        array.set(old);
        this.data = new InstancedInterleavedBuffer(array, stride).setUsage(DynamicDrawUsage);
        this.geometry.dispose();
        this.geometry = new LineSegmentsGeometry();
        const offsets = { instanceStart: 0, instanceEnd: 3, instanceColorStart: 6, instanceColorEnd: 6 };
        for (const [name, offset] of Object.entries(offsets)) {
            this.geometry.setAttribute(name, new InterleavedBufferAttribute(this.data, 3, offset));
        }
    }
}

const [from, to, along, across, spare] = [new Vector3(), new Vector3(), new Vector3(), new Vector3(), new Vector3()];
const [frameA, frameB, placed] = [new Matrix4(), new Matrix4(), new Matrix4()];

export class Markers extends Group {
    override name = "markers";
    private readonly trail = new Strokes(1.5, 0.5);
    private readonly lines = new Strokes(1.8);
    private readonly dots = new Strokes(6);
    private readonly eye = new Vector3();
    /** m that look small from where the camera is. */
    private unit = 1;

    constructor(
        private readonly run: Run,
        private readonly model: Model,
    ) {
        super();
        this.add(this.trail, this.lines, this.dots);
        this.trail.begin();
    }

    place(poses: Poses, overlays: Overlays, eye: Vector3, distance: number): void {
        this.eye.copy(eye);
        this.unit = distance / 200;
        this.lines.begin();
        this.dots.begin();
        if (overlays.skeletons) this.putSkeletons(poses);
        if (overlays.contacts) this.putContacts(poses);
        if (overlays.centers || overlays.velocities || overlays.forces) this.putMotion(poses, overlays);
        for (const history of overlays.joints ? this.run.joints : []) {
            const joint = history.at(poses.frame);
            if (joint) this.putJoint(poses, joint);
        }
        for (const history of overlays.forces ? this.run.springs : []) {
            const spring = history.at(poses.frame);
            if (!spring) continue;
            from.setFromMatrixPosition(poses.frameOf(spring.a, frameA));
            this.lines.put(from, to.setFromMatrixPosition(poses.frameOf(spring.b, frameB)), colors.force);
        }
        for (const history of overlays.forces ? this.run.zones : []) {
            const zone = history.at(poses.frame);
            if (!zone) continue;
            const frame = zone.carrier === undefined ? frameA.identity() : item(poses.bodies, zone.carrier).matrix;
            this.putOutline(zone, frame, colors.force);
        }
    }

    /** The path of the body's origin through these frames. */
    setTrail(body: number | undefined, frames: number[]): void {
        this.trail.begin();
        if (body === undefined) return;
        const { motion, description } = item(this.run.bodies, body);
        for (let i = 1; i < frames.length; i++) {
            const [before, now] = [item(frames, i - 1), item(frames, i)];
            const flowsOn = item(this.run.frames, now).tick > item(this.run.frames, before).tick;
            if (!flowsOn || !description.at(before) || !description.at(now)) continue;
            motion.vector(before, channel.position, from);
            if (!motion.vector(now, channel.position, to).equals(from)) this.trail.put(from, to, colors.selection);
        }
    }

    private putMotion(poses: Poses, overlays: Overlays): void {
        poses.bodies.forEach(({ description, matrix }, index) => {
            if (!description || description.motion === "static") return;
            const { motion, force } = item(this.run.bodies, index);
            from.copy(description.centerOfMass).applyMatrix4(matrix);
            if (overlays.centers && description.motion === "dynamic") this.putDot(from, colors.center);
            if (overlays.velocities) {
                motion.vector(poses.frame, channel.velocity, along);
                this.putArrow(from, along.multiplyScalar(velocityScale), colors.velocity);
            }
            if (overlays.forces) {
                this.putArrow(from, force.vector(poses.frame, 0, along).multiplyScalar(forceScale), colors.force);
            }
        });
    }

    private putContacts(poses: Poses): void {
        poses.bodies.forEach(({ description, matrix }, index) => {
            if (!description) return;
            for (const { offset, normal } of item(this.run.bodies, index).contacts.at(poses.frame) ?? []) {
                this.putDot(from.setFromMatrixPosition(matrix).add(offset), colors.contact);
                this.lines.put(from, to.copy(from).addScaledVector(normal, 3 * this.unit), colors.contact);
            }
        });
    }

    private putJoint(poses: Poses, { a, b, markerSize, limits }: Joint): void {
        poses.frameOf(a, frameA);
        poses.frameOf(b, frameB);
        for (const [frame, length] of [[frameA, markerSize / 2] as const, [frameB, markerSize] as const]) {
            from.setFromMatrixPosition(frame);
            axisColors.forEach((color, axis) => {
                this.lines.put(from, to.setFromMatrixColumn(frame, axis).multiplyScalar(length).add(from), color);
            });
        }
        this.putDot(from, colors.limit);
        if (to.setFromMatrixPosition(frameA).distanceTo(from) > this.unit / 4) this.lines.put(from, to, colors.limit);

        this.putOutline(limits, frameA, colors.limit);
    }

    private putOutline({ outline, placement }: PlacedOutline, frame: Matrix4, color: Color): void {
        placed.multiplyMatrices(frame, placement);
        const vertices = outline.lines.getAttribute("position");
        const indices = outline.lines.index?.array ?? [];
        for (let i = 0; i < indices.length; i += 2) {
            from.fromBufferAttribute(vertices, item(indices, i)).applyMatrix4(placed);
            to.fromBufferAttribute(vertices, item(indices, i + 1)).applyMatrix4(placed);
            this.lines.put(from, to, color);
        }
    }

    private putSkeletons(poses: Poses): void {
        for (const [node, { parent }] of this.model.bones) {
            const { present, matrix } = item(poses.nodes, node);
            if (!present) continue;
            this.putDot(from.setFromMatrixPosition(matrix), colors.bone);
            if (parent === undefined) continue;
            this.lines.put(from, to.setFromMatrixPosition(item(poses.nodes, parent).matrix), colors.bone);
        }
    }

    /** A stroke has round ends, so a very short one is a dot. */
    private putDot(at: Vector3, color: Color): void {
        this.dots.put(at, spare.copy(at).addScalar(this.unit / 50), color);
    }

    private putArrow(start: Vector3, reach: Vector3, color: Color): void {
        const length = reach.length();
        if (length < this.unit / 2) return;
        this.lines.put(start, to.addVectors(start, reach), color);
        const head = Math.min(length / 3, 1.5 * this.unit);
        across.subVectors(to, this.eye).cross(reach);
        across.setLength(head / 2);
        for (const side of [-1, 1]) {
            spare.copy(to).addScaledVector(reach, -head / length);
            this.lines.put(to, spare.addScaledVector(across, side), color);
        }
    }
}
