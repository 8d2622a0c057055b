// The parts of ragdolls, as part_list.cpp writes them: a table, and each part's mass over the picture.

import { Vector3 } from "three";
import { amount, byId, counted, make } from "./dom.ts";
import { Reader } from "./encoding.ts";
import type { Panel, Player } from "./player.ts";
import type { Poses } from "./poses.ts";
import { item } from "./run.ts";
import type { Stage } from "./stage.ts";

interface Entry {
    body: number;
    mass: number;
    row: HTMLElement;
    tag: HTMLElement;
}

export class PartList implements Panel {
    private readonly entries: Entry[];

    /** `poses` are those of the start. */
    constructor(
        bytes: ArrayBuffer,
        private readonly player: Player,
        private readonly poses: Poses,
        private readonly stage: Stage,
    ) {
        const bodies = new Map<number | undefined, number>();
        player.run.bodies.forEach(({ node }, body) => {
            if (item(poses.bodies, body).description?.state !== "trigger") bodies.set(node, body);
        });
        const reader = new Reader(new DataView(bytes));
        this.entries = reader.list(() => this.entryOf(bodies.get(reader.count()) ?? -1, reader.text(), reader.text()));
        const total = this.entries.reduce((sum, { mass }) => sum + mass, 0);
        byId("summary").textContent = `${counted(this.entries.length, "part", "parts")} · ${amount(total, "kg")}`;
        byId("part-rows").append(...this.entries.map(({ row }) => row));
        byId("part-tags").append(...this.entries.map(({ tag }) => tag));
        byId("parts").hidden = false;
        document.body.classList.add("rig");
        player.overlays.colliders = player.overlays.joints = true;
    }

    /** A tag that would cover a heavier part's is left out, until the view comes closer. */
    show(): void {
        const { camera, canvas } = this.stage;
        const { selected, overlays } = this.player;
        const rank = ({ body, mass }: Entry): number => (body === selected ? Number.MAX_VALUE : mass);
        const placed: Vector3[] = [];
        for (const { body, row, tag } of this.entries.toSorted((a, b) => rank(b) - rank(a))) {
            row.ariaSelected = String(body === selected);
            const { description, matrix } = item(this.poses.bodies, body);
            const at = (description?.centerOfMass.clone() ?? new Vector3()).applyMatrix4(matrix).project(camera);
            at.set(((1 + at.x) * canvas.clientWidth) / 2, ((1 - at.y) * canvas.clientHeight) / 2, at.z);
            const isCovered = placed.some(({ x, y }) => Math.abs(x - at.x) < 52 && Math.abs(y - at.y) < 18);
            tag.hidden = !overlays.colliders || Math.abs(at.z) > 1 || isCovered;
            tag.style.translate = `calc(${at.x}px - 50%) calc(${at.y}px - 50%)`;
            if (!tag.hidden) placed.push(at);
        }
    }

    private entryOf(body: number, shape: string, joint: string): Entry {
        const mass = item(this.poses.bodies, body).description?.mass ?? 0;
        const name = make("button", "", item(this.player.run.bodies, body).name);
        const cells = [[name, make("small", "", shape)], [amount(mass)], [joint.replace(", ", "\n")]];
        const row = make("tr", "", ...cells.map((content) => make("td", "", ...content)));
        row.addEventListener("click", () => this.player.select(body));
        return { body, mass, row, tag: make("span", "", amount(mass, "kg")) };
    }
}
