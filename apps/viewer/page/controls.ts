// The buttons, the scrubber and the keys.

import { byId, keyed, make } from "./dom.ts";
import { bindKeys } from "./keys.ts";
import { stateColors } from "./palette.ts";
import type { Panel, Player } from "./player.ts";
import { type Overlay, overlayInfo, overlayNames } from "./settings.ts";

/** Along the scrubber. Rollbacks that fall on the same one share a mark. */
const markPlaces = 1000;

function showPanel(shows: boolean): void {
    byId("panel").hidden = !shows;
    byId("fold").ariaExpanded = String(shows);
}

export class Controls implements Panel {
    private readonly scrubber = byId<HTMLInputElement>("scrubber");
    private readonly speed = byId<HTMLSelectElement>("speed");
    private readonly skips = byId<HTMLInputElement>("skips");
    private readonly buttons = new Map<Overlay, HTMLElement>();

    /** `unused` are the overlays that this run has nothing for. */
    constructor(
        private readonly player: Player,
        unused: Overlay[],
        private readonly frameView: () => void,
    ) {
        for (const [place, name] of overlayNames.entries()) {
            const { label, color } = overlayInfo[name];
            const button = make("button", "", keyed(color.getStyle(), label));
            button.disabled = unused.includes(name);
            button.title = button.disabled ? "This run has none" : `Key ${place + 1}`;
            button.addEventListener("click", () => player.toggle(name));
            this.buttons.set(name, button);
        }
        byId("overlays").append(...this.buttons.values());
        byId("states").append(...Object.entries(stateColors).map(([state, color]) => keyed(color.getStyle(), state)));

        byId("play").addEventListener("click", () => player.setPlaying(!player.playing));
        byId("back").addEventListener("click", () => player.stepBy(-1));
        byId("forward").addEventListener("click", () => player.stepBy(1));
        byId("frame").addEventListener("click", () => frameView());
        byId("fold").addEventListener("click", () => showPanel(byId("panel").hidden === true));
        // On a phone, the scene comes first.
        showPanel(!matchMedia("(width < 720px)").matches);
        this.scrubber.addEventListener("input", () => player.seek(this.scrubber.valueAsNumber));
        this.speed.addEventListener("change", () => this.changeSpeed(0));
        this.skips.addEventListener("change", () => player.skipRolledBack(this.skips.checked));
        byId("rollback").hidden = player.timeline.rewinds.length === 0;
        bindKeys(this.shortcuts());
    }

    rebuild(): void {
        const { last, rewinds } = this.player.timeline;
        this.scrubber.max = String(last);
        this.skips.checked = this.player.skipsRolledBack;
        const places = new Set(rewinds.map((position) => Math.round((markPlaces * position) / last)));
        const marks = [...places].map((place) => {
            const mark = make("i");
            mark.style.left = `${(100 * place) / markPlaces}%`;
            return mark;
        });
        byId("rewinds").replaceChildren(...marks);
    }

    show(): void {
        const { timeline, position, playing, overlays } = this.player;
        const { time, tick, hasAllContacts } = timeline.at(position);
        this.scrubber.valueAsNumber = Math.floor(position);
        this.scrubber.style.setProperty("--played", `${(100 * position) / Math.max(timeline.last, 1)}%`);
        byId("time").textContent = `${time.toFixed(2)} s`;
        byId("tick").textContent = `tick ${tick}`;
        byId("play").ariaLabel = playing ? "Pause" : "Play";
        for (const [name, button] of this.buttons) button.ariaPressed = String(overlays[name]);
        byId("states").hidden = !overlays.colliders;
        byId("some-contacts").hidden = !overlays.contacts || hasAllContacts;
    }

    private changeSpeed(by: number): void {
        this.speed.selectedIndex = Math.min(Math.max(this.speed.selectedIndex + by, 0), this.speed.length - 1);
        this.player.speed = Number(this.speed.value);
    }

    private shortcuts(): Map<string, (event: KeyboardEvent) => void> {
        const { player } = this;
        const actions: Record<string, (event: KeyboardEvent) => void> = {
            " ": () => player.setPlaying(!player.playing),
            arrowleft: ({ shiftKey }) => player.stepBy(shiftKey ? -10 : -1),
            arrowright: ({ shiftKey }) => player.stepBy(shiftKey ? 10 : 1),
            home: () => player.seek(0),
            end: () => player.seek(player.timeline.last),
            "-": () => this.changeSpeed(-1),
            "+": () => this.changeSpeed(1),
            "=": () => this.changeSpeed(1),
            f: () => this.frameView(),
            escape: () => player.select(undefined),
        };
        for (const [place, button] of [...this.buttons.values()].entries()) actions[place + 1] = () => button.click();
        return new Map(Object.entries(actions));
    }
}
