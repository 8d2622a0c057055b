import { Address } from "./address.ts";
import { BodyList } from "./body_list.ts";
import { Controls } from "./controls.ts";
import { byId, counted, make } from "./dom.ts";
import { Draco } from "./draco.ts";
import { unpack } from "./encoding.ts";
import { EventList } from "./event_list.ts";
import { Inspector } from "./inspector.ts";
import { Model } from "./model.ts";
import { type ModelFile, readModelFile } from "./model_file.ts";
import { PartList } from "./part_list.ts";
import { Player } from "./player.ts";
import { Poses } from "./poses.ts";
import { type Run, readRun } from "./run.ts";
import type { Overlay } from "./settings.ts";
import { Stage } from "./stage.ts";
import { onTap } from "./taps.ts";
import { Timeline } from "./timeline.ts";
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

/** Covers the page with the text, or with none uncovers it. */
function setStatus(text: string): void {
    Object.assign(byId("status"), { textContent: text, hidden: !text });
}

/** By asset. A model that cannot be shown costs a warning, and not the replay. */
async function loadModelFiles({ instances, warnings }: Run): Promise<Map<number, ModelFile>> {
    const files = new Map<number, ModelFile>();
    const draco = Draco.load();
    for (const [asset, nodeCount] of new Map(instances.map(({ asset, nodeCount }) => [asset, nodeCount]))) {
        try {
            const decoder = await draco;
            const bytes = await unpack(asset === 0 ? "model" : `model-${asset}`);
            if (!bytes) continue;
            const file = await readModelFile(bytes, decoder, warnings);
            if (file.nodes.size > nodeCount) {
                throw new Error(`it has ${file.nodes.size} nodes, and the scene that was run ${nodeCount}`);
            }
            files.set(asset, file);
        } catch (error) {
            const meshes = asset === 0 ? "The scene's meshes" : `The meshes of asset ${asset}`;
            warnings.unshift(`${meshes} cannot be shown, so its colliders are: ${reasonOf(error)}`);
        }
    }
    return files;
}

function introduce({ title, bodies, frames, lacksStart, warnings }: Run): void {
    document.title = `${title} – Sinew`;
    byId("title").textContent = title;
    const ticks = counted(lacksStart ? frames.length : frames.length - 1, "tick", "ticks");
    const undone = frames.length - new Timeline(frames, true).frames.length;
    const rolledBack = undone ? `, ${counted(undone, "rolled back", "rolled back")}` : "";
    byId("summary").textContent = `${counted(bodies.length, "body", "bodies")} · ${ticks}${rolledBack}`;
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
    canvas.addEventListener("webglcontextlost", () =>
        setStatus(
            "The browser has taken WebGL from this page, as it does when it runs out of graphics memory. Reload the page if it does not come back.",
        ),
    );
    canvas.addEventListener("webglcontextrestored", () => {
        setStatus("");
        player.redraw();
    });
    new ResizeObserver(() => {
        view.resize();
        player.redraw();
    }).observe(canvas);
    onTap(canvas, (x, y) => player.select(view.pick(x, y, player.overlays)));
}

async function main(): Promise<void> {
    const stage = new Stage(byId<HTMLCanvasElement>("picture"));
    const bytes = await unpack("run");
    if (!bytes) throw new Error("the file holds no run");
    const run = readRun(bytes);
    const poses = new Poses(run);
    poses.setAsFirstSeen();
    const model = new Model(run.instances, await loadModelFiles(run), poses);
    const parts = await unpack("part-data");
    introduce(run);

    const view = new View(stage, run, poses, model);
    const player = new Player(run);
    const catchUp = (): void => poses.set(player.timeline.moment(player.position));
    const goTo = (body: number | undefined): void => {
        if (body !== undefined) player.follow(body);
        catchUp();
        view.frame(body);
        player.redraw();
    };
    const controls = new Controls(player, unusedOverlays(run, model), () => {
        catchUp();
        goTo(player.selected ?? view.findLostBody());
    });
    const address = new Address(player);
    player.panels.push(controls, new Inspector(player), new EventList(player), address);
    new BodyList(run, goTo);
    connect(stage, view, player);
    // After the picture, whose camera its tags follow.
    if (parts) player.panels.push(new PartList(parts, player, poses, stage));
    if (!address.open()) player.setPlaying(!matchMedia("(prefers-reduced-motion: reduce)").matches);
    setStatus("");
    window.sinew = stage;
}

// Of a file that is cut short, index.html has told already.
if (document.getElementById("end")) {
    main().catch((error: unknown) => {
        setStatus(`This replay cannot be shown: ${reasonOf(error)}.`);
        console.error(error);
    });
}
