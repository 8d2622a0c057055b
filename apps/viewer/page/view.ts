// The picture: puts the model, the colliders and the markers on the stage for one moment.

import { type Box3, type BufferGeometry, Matrix4, Mesh, Raycaster, SkinnedMesh, Vector2, Vector3 } from "three";
import { Cloths } from "./cloths.ts";
import { Colliders, findLooks, type Look } from "./colliders.ts";
import { boundsOf, chooseDirection, findAction, findRoofs, findStrays, frameBoxes } from "./framing.ts";
import { Markers } from "./markers.ts";
import type { Model } from "./model.ts";
import type { Poses } from "./poses.ts";
import { item, type Run } from "./run.ts";
import { Backdrop } from "./scenery.ts";
import type { Overlays } from "./settings.ts";
import type { Stage } from "./stage.ts";
import type { Moment } from "./timeline.ts";

export class View {
    readonly markers: Markers;
    private readonly colliders: Colliders;
    private readonly cloths: Cloths;
    private readonly looks: Look[];
    private readonly action: Box3[];
    private readonly backdrop: Backdrop | undefined;
    private readonly direction: Vector3;
    /** Where the followed body was in the last picture. */
    private followed: { body: number; position: Vector3 } | undefined;

    /** The camera is as frame(undefined) left it. */
    private showsWholeRun = false;

    /** `poses` have each node as it is first seen. */
    constructor(
        private readonly stage: Stage,
        private readonly run: Run,
        private readonly poses: Poses,
        private readonly model: Model,
    ) {
        this.looks = findLooks(run, model, poses);
        this.colliders = new Colliders(this.looks);
        this.markers = new Markers(run, model);
        this.cloths = new Cloths(run.cloths, model);
        stage.scene.add(model, this.colliders, this.markers, this.cloths);
        const action = findAction(run, poses, model);
        this.action = action.boxes;
        for (const roof of findRoofs(model, action)) roof.castShadow = false;
        if (action.backdrop !== undefined) {
            this.backdrop = new Backdrop(action.backdrop);
            stage.scene.add(this.backdrop);
        }
        this.direction = chooseDirection(model.viewDirection);
        stage.lightFor(this.direction);
        stage.controls.addEventListener("change", () => {
            this.showsWholeRun = false;
        });
        this.frame(undefined);
    }

    /** Points the camera at one body, or else at the whole run. */
    frame(body: number | undefined): void {
        const { camera, controls } = this.stage;
        const pose = body === undefined ? undefined : item(this.poses.bodies, body);
        const box = pose?.description?.unbounded === false ? boundsOf(pose) : undefined;
        // A body with no shape.
        if (pose && box?.isEmpty()) box.setFromArray([-0.5, -0.5, -0.5, 0.5, 0.5, 0.5]).applyMatrix4(pose.matrix);
        controls.target.copy(
            box
                ? frameBoxes(camera, camera.getWorldDirection(new Vector3()), [box], 3)
                : frameBoxes(camera, this.direction, this.action, 1.08),
        );
        controls.update();
        this.followed = undefined;
        this.showsWholeRun = !box;
    }

    /** The body to go to, where a view of the whole run would show nothing new. */
    findLostBody(): number | undefined {
        const { furthest, haveAllLeft } = findStrays(this.run, this.poses, this.action);
        return this.showsWholeRun || haveAllLeft ? furthest : undefined;
    }

    /** After the canvas has changed its size. */
    resize(): void {
        this.stage.resize();
        if (this.showsWholeRun) this.frame(undefined);
    }

    draw(moment: Moment, overlays: Overlays, selected: number | undefined, follows: boolean): void {
        const { stage, poses } = this;
        poses.set(moment);
        this.follow(follows ? selected : undefined);
        this.model.visible = overlays.meshes;
        this.model.place(poses);
        this.colliders.place(poses, overlays, selected, stage.controls.target);
        this.cloths.place(moment, overlays);
        const { x, y, z } = stage.controls.target;
        this.colliders.groundMaterial.horizon.set(x, y, z, Math.max(stage.distance * 2.2, 12));
        this.backdrop?.place(stage.controls.target, stage.distance * 0.9);
        this.markers.place(poses, overlays, stage.camera.position, stage.distance);
        stage.render();
    }

    /** The body that is seen at a point of the canvas, given in pixels. */
    pick(x: number, y: number, overlays: Overlays): number | undefined {
        const { canvas, camera } = this.stage;
        const caster = new Raycaster();
        const onScreen = new Vector2((2 * x) / canvas.clientWidth - 1, 1 - (2 * y) / canvas.clientHeight);
        caster.setFromCamera(onScreen, camera);
        const hits: { body: number; distance: number }[] = [];
        const probe = new Mesh();
        const test = (body: number | undefined, geometry: BufferGeometry, matrix: Matrix4): void => {
            Object.assign(probe, { geometry, matrixWorld: matrix });
            const [hit] = caster.intersectObject(probe);
            if (hit && body !== undefined) hits.push({ body, distance: hit.distance });
        };

        for (const { node, object } of overlays.meshes ? this.model.parts : []) {
            if (!object.visible || !(object instanceof Mesh) || object instanceof SkinnedMesh) continue;
            test(item(this.poses.nodes, node).body, object.geometry, object.matrixWorld);
        }
        // A mesh that no body carries is picked through the collider that stands for it.
        const placed = new Matrix4();
        this.poses.bodies.forEach(({ description, matrix }, body) => {
            if (!description) return;
            const look = overlays.meshes && !overlays.colliders ? this.looks[body] : "collider";
            if (look === "nothing" || (look === "mesh" && description.motion === "dynamic")) return;
            test(body, description.outline.triangles, placed.multiplyMatrices(matrix, description.placement));
        });

        // A click goes through a trigger to a moving body inside it.
        hits.sort((first, second) => first.distance - second.distance);
        const stateOf = (body: number): string | undefined =>
            item(this.run.bodies, body).description.at(this.poses.frame)?.state;
        const solid = hits.find(({ body }) => stateOf(body) !== "trigger");
        return (solid && stateOf(solid.body) !== "static" ? solid : hits[0])?.body;
    }

    private follow(body: number | undefined): void {
        const pose = body === undefined ? undefined : item(this.poses.bodies, body);
        const before = this.followed;
        this.followed = undefined;
        if (body === undefined || !pose?.description) return;
        this.followed = { body, position: pose.description.centerOfMass.clone().applyMatrix4(pose.matrix) };
        const { camera, controls } = this.stage;
        const shift = this.followed.position.clone().sub(before?.body === body ? before.position : controls.target);
        camera.position.add(shift);
        controls.target.add(shift);
        this.showsWholeRun = false;
    }
}
