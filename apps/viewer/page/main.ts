import { Controls } from "./controls.ts";
import { byId, counted, make } from "./dom.ts";
import { unpack } from "./encoding.ts";
import { EventList } from "./event_list.ts";
import { Inspector } from "./inspector.ts";
import { Model } from "./model.ts";
import { PartList } from "./part_list.ts";
import { Player } from "./player.ts";
import { Poses } from "./poses.ts";
import { item, type Run, readRun } from "./run.ts";
import type { Overlay } from "./settings.ts";
import { Stage } from "./stage.ts";
import { momentOf } from "./timeline.ts";
import { View } from "./view.ts";

declare global {
    interface Window {
        /** The three.js scene, camera and renderer, for the browser's console. Set once the page is ready. */
        sinew?: Stage;
    }
}

function reasonOf(error: unknown): string {
    return error instanceof Error ? error.message : String(error);
}

/** A model that cannot be shown costs a warning, and not the replay. */
async function loadModel(run: Run, poses: Poses): Promise<Model> {
    const bytes = await unpack("model");
    const model = new Model();
    try {
        if (bytes) await model.load(bytes, poses);
        return model;
    } catch (error) {
        run.warnings.unshift(`The scene's meshes cannot be shown, so its colliders are: ${reasonOf(error)}`);
        return new Model();
    }
}

function introduce({ title, bodies, frames, warnings }: Run): void {
    document.title = `${title} – Sinew`;
    byId("title").textContent = title;
    const ticks = counted(frames.length - 1, "tick", "ticks");
    byId("summary").textContent = `${counted(bodies.length, "body", "bodies")} · ${ticks}`;
    byId("warnings").hidden = warnings.length === 0;
    byId("warning-count").textContent = counted(warnings.length, "warning", "warnings");
    for (const warning of warnings) byId("warning-list").append(make("li", "", warning));
}

function unusedOverlays(run: Run, model: Model): Overlay[] {
    const counts = { meshes: model.parts.length, joints: run.joints.length, skeletons: model.bones.size };
    return Object.entries(counts).flatMap(([name, count]) => (count ? [] : [name as Overlay]));
}

function connect(stage: Stage, view: View, player: Player): void {
    const { canvas, controls } = stage;
    player.panels.push({
        rebuild: () => view.markers.setTrail(player.selected, player.timeline.frames),
        show: () =>
            view.draw(player.timeline.moment(player.position), player.overlays, player.selected, player.follows),
    });
    controls.addEventListener("change", () => player.redraw());
    canvas.addEventListener("webglcontextrestored", () => player.redraw());
    new ResizeObserver(() => {
        stage.resize();
        player.redraw();
    }).observe(canvas);

    // A drag also ends in a click.
    let pressed = { x: 0, y: 0 };
    canvas.addEventListener("pointerdown", ({ x, y }) => {
        pressed = { x, y };
    });
    canvas.addEventListener("click", ({ x, y, offsetX, offsetY }) => {
        if (Math.hypot(x - pressed.x, y - pressed.y) < 5) player.select(view.pick(offsetX, offsetY, player.overlays));
    });
}

/** An address that ends in #tick=N opens there, paused. */
function begin(player: Player): void {
    const wanted = /^#tick=(\d+)$/.exec(location.hash)?.[1];
    if (wanted === undefined) {
        player.setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
        return;
    }
    const { frames } = player.timeline;
    const position = frames.findIndex((frame) => item(player.run.frames, frame).tick >= Number(wanted));
    player.seek(position < 0 ? frames.length : position);
}

async function main(): Promise<void> {
    const bytes = await unpack("run");
    if (!bytes) throw new Error("the file holds no run");
    const run = readRun(bytes);
    const poses = new Poses(run);
    poses.set(momentOf(0));
    const model = await loadModel(run, poses);
    introduce(run);

    const stage = new Stage(byId<HTMLCanvasElement>("picture"));
    const view = new View(stage, run, poses, model);
    const player = new Player(run);
    const controls = new Controls(player, unusedOverlays(run, model), (body) => view.frame(body));
    player.panels.push(controls, new Inspector(player), new EventList(player));
    connect(stage, view, player);
    // After the picture, whose camera its tags follow.
    const parts = await unpack("part-data");
    if (parts) player.panels.push(new PartList(parts, player, poses, stage));
    begin(player);
    byId("status").hidden = true;
    window.sinew = stage;
}

main().catch((error: unknown) => {
    byId("status").textContent = `This replay cannot be shown: ${reasonOf(error)}`;
    console.error(error);
});
