// The selected body, and the plots of the whole world.

import { Vector3 } from "three";
import { amount, byId, keyed, make } from "./dom.ts";
import { colors, stateColors } from "./palette.ts";
import type { Panel, Player } from "./player.ts";
import { Plot } from "./plot.ts";
import { type Body, type BodyDescription, channel, item, type Material } from "./run.ts";

// biome-ignore format: in the order of layer.hpp.
const layers = [
    "Default", "Static", "Dynamic", "Kinematic", "Character", "Trigger", "Debris", "Projectile",
    "Vehicle", "Ragdoll", "Terrain", "Water", "User1", "User2", "User3", "User4",
];

type Row = [label: string, value: Node | string];

function materialRows({ name, staticFriction, dynamicFriction, restitution }: Material): Row[] {
    return [
        ["Material", name || "unnamed"],
        ["Friction", `${amount(staticFriction)} static, ${amount(dynamicFriction)} dynamic`],
        ["Restitution", amount(restitution)],
    ];
}

function rowsOf(body: Body, description: BodyDescription, frame: number): Row[] {
    const { state, mass, materials, layer, userData } = description;
    const position = body.motion.vector(frame, channel.position, new Vector3()).toArray();
    const rows: Row[] = [
        ["State", keyed(stateColors[state].getStyle(), state)],
        ["Mass", Number.isFinite(mass) ? amount(mass, "kg") : "infinite"],
        ...materials.flatMap(materialRows),
        ["Layer", layers[layer] ?? String(layer)],
        ["Position", position.map((value) => value.toFixed(3).replace(/^-(?=0\.000)/, "")).join(", ")],
    ];
    if (userData !== "0") rows.push(["User data", userData]);
    return rows;
}

export class Inspector implements Panel {
    private readonly follows = byId<HTMLInputElement>("follows");
    private readonly speed: Plot;
    private readonly energy: Plot;
    private readonly stepTime: Plot;

    constructor(private readonly player: Player) {
        const seek = (position: number): void => player.seek(position);
        this.speed = new Plot(byId("speed-plot"), "m/s", seek);
        this.energy = new Plot(byId("energy-plot"), "J", seek);
        this.stepTime = new Plot(byId("step-plot"), "ms", seek);
        byId("deselect").addEventListener("click", () => player.select(undefined));
        this.follows.addEventListener("change", () => {
            player.follows = this.follows.checked;
            player.redraw();
        });
    }

    private get body(): Body | undefined {
        const { run, selected } = this.player;
        return selected === undefined ? undefined : item(run.bodies, selected);
    }

    rebuild(): void {
        const { run, timeline } = this.player;
        const frames = timeline.frames.map((frame) => item(run.frames, frame));
        this.energy.set([
            { label: "kinetic", color: "#22d3ee", values: frames.map(({ kinetic }) => kinetic) },
            { label: "potential", color: "#a78bfa", values: frames.map(({ potential }) => potential) },
            { label: "total", color: "#e6e9f0", values: frames.map(({ kinetic, potential }) => kinetic + potential) },
        ]);
        const milliseconds = frames.map(({ stepSeconds }) => stepSeconds * 1000 || Number.NaN);
        this.stepTime.set([{ label: "this tick", color: "#f2a154", values: milliseconds }]);

        const { body } = this;
        byId("no-body").hidden = body !== undefined;
        byId("body").hidden = body === undefined;
        if (!body) return;
        byId("body-name").textContent = byId("body-name").title = body.name;
        const velocity = new Vector3();
        const speeds = timeline.frames.map((frame) =>
            body.description.at(frame) ? body.motion.vector(frame, channel.velocity, velocity).length() : Number.NaN,
        );
        this.speed.set([{ label: "speed", color: colors.velocity.getStyle(), values: speeds }]);
    }

    show(): void {
        const { timeline, position } = this.player;
        for (const plot of [this.speed, this.energy, this.stepTime]) plot.show(position);
        const { body } = this;
        if (!body) return;
        this.follows.checked = this.player.follows;
        const { frame } = timeline.moment(position);
        const description = body.description.at(frame);
        const rows: Row[] = description ? rowsOf(body, description, frame) : [["State", "not in the world"]];
        byId("facts").replaceChildren(
            ...rows.flatMap(([label, value]) => [make("dt", "", label), make("dd", "", value)]),
        );
    }
}
