import { MathUtils, Matrix4, Quaternion, Vector3 } from "three";
import type { History, Track } from "./encoding.ts";
import { type BodyDescription, channel, type End, item, type Run } from "./run.ts";
import { type Moment, momentOf } from "./timeline.ts";

export interface BodyPose {
    /** Undefined while the body does not exist. */
    description: BodyDescription | undefined;
    matrix: Matrix4;
}

export interface NodePose {
    present: boolean;
    /** The body that it follows. */
    body: number | undefined;
    matrix: Matrix4;
    morphWeights: number[];
}

const position = new Vector3();
const rotation = new Quaternion();
const scale = new Vector3();
const nextVector = new Vector3();
const nextRotation = new Quaternion();

function sample(track: Track, { frame, next, blend }: Moment, hasScale: boolean, out: Matrix4): void {
    track.vector(frame, channel.position, position);
    track.rotation(frame, channel.rotation, rotation);
    if (hasScale) track.vector(frame, channel.scale, scale);
    else scale.setScalar(1);
    if (blend > 0 && !track.isConstant) {
        position.lerp(track.vector(next, channel.position, nextVector), blend);
        rotation.slerp(track.rotation(next, channel.rotation, nextRotation), blend);
        if (hasScale) scale.lerp(track.vector(next, channel.scale, nextVector), blend);
    }
    out.compose(position, rotation, scale);
}

/** Where every body and node is in the world at one moment. */
export class Poses {
    readonly bodies: BodyPose[];
    readonly nodes: NodePose[];
    frame = 0;

    constructor(private readonly run: Run) {
        this.bodies = run.bodies.map(() => ({ description: undefined, matrix: new Matrix4() }));
        this.nodes = run.nodes.map(() => ({
            present: false,
            body: undefined,
            matrix: new Matrix4(),
            morphWeights: [],
        }));
    }

    set(moment: Moment): void {
        this.frame = moment.frame;
        this.setEach(() => moment);
    }

    /** Has everything present, each as it is when it first appears. */
    setAsFirstSeen(): void {
        this.setEach(({ firstFrame }) => momentOf(firstFrame));
    }

    frameOf(end: End, out: Matrix4): Matrix4 {
        out.copy(end.frame);
        return end.body === undefined ? out : out.premultiply(item(this.bodies, end.body).matrix);
    }

    private setEach(momentFor: (history: History<unknown>) => Moment): void {
        this.run.bodies.forEach((body, index) => {
            const moment = momentFor(body.description);
            const pose = item(this.bodies, index);
            pose.description = body.description.at(moment.frame);
            if (pose.description) sample(body.motion, moment, false, pose.matrix);
        });
        this.run.nodes.forEach((node, index) => {
            const moment = momentFor(node.anchor);
            const pose = item(this.nodes, index);
            const anchor = node.anchor.at(moment.frame);
            pose.present = anchor !== undefined;
            if (!anchor) return;
            pose.body = anchor.body;
            for (let target = 0; target < node.morphWeights.width; target++) {
                const at = (frame: number): number => node.morphWeights.value(frame, target);
                pose.morphWeights[target] = MathUtils.lerp(at(moment.frame), at(moment.next), moment.blend);
            }
            const keepsAnchor = node.anchor.at(moment.next)?.body === anchor.body;
            sample(node.transform, keepsAnchor ? moment : momentOf(moment.frame), true, pose.matrix);
            if (anchor.shear) pose.matrix.multiply(anchor.shear);
            if (anchor.body !== undefined) pose.matrix.premultiply(item(this.bodies, anchor.body).matrix);
        });
    }
}
