// The buttons, the scrubber and the keys.

import { byId, keyed, make } from "./dom.ts";
import { stateColors } from "./palette.ts";
import type { Panel, Player } from "./player.ts";
import { item } from "./run.ts";
import { type Overlay, overlayInfo, overlayNames } from "./settings.ts";

const mostRewindMarks = 200;

export class Controls implements Panel {
    private readonly scrubber = byId<HTMLInputElement>("scrubber");
    private readonly speed = byId<HTMLSelectElement>("speed");
    private readonly buttons = new Map<Overlay, HTMLElement>();

    /** `unused` are the overlays that this run has nothing for. */
    constructor(
        private readonly player: Player,
        unused: Overlay[],
        private readonly frameView: (body: number | undefined) => void,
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
        byId("frame").addEventListener("click", () => frameView(player.selected));
        byId("fold").addEventListener("click", () => document.body.classList.toggle("folded"));
        this.scrubber.addEventListener("input", () => player.seek(this.scrubber.valueAsNumber));
        this.speed.addEventListener("change", () => this.changeSpeed(0));
        const skips = byId<HTMLInputElement>("skips");
        skips.addEventListener("change", () => player.skipRolledBack(skips.checked));
        byId("rollback").hidden = player.timeline.rewinds.length === 0;

        addEventListener("keydown", (event) => this.press(event));
        // A button that kept the focus after a click would take the space bar.
        addEventListener("click", ({ detail, target }) => {
            if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
        });
    }

    rebuild(): void {
        const { last, rewinds } = this.player.timeline;
        this.scrubber.max = String(last);
        const marks = (rewinds.length > mostRewindMarks ? [] : rewinds).map((position) => {
            const mark = make("i");
            mark.style.left = `${(100 * position) / last}%`;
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

    private press(event: KeyboardEvent): void {
        const { player } = this;
        if (event.ctrlKey || event.metaKey || event.altKey) return;
        const isTaken = event.target instanceof Element && event.target.matches("button, summary, [type=checkbox]");
        if (event.key === " " && isTaken) return;
        const stride = event.shiftKey ? 10 : 1;
        const actions: Record<string, () => void> = {
            " ": () => player.setPlaying(!player.playing),
            ArrowLeft: () => player.stepBy(-stride),
            ArrowRight: () => player.stepBy(stride),
            Home: () => player.seek(0),
            End: () => player.seek(player.timeline.last),
            "-": () => this.changeSpeed(-1),
            "+": () => this.changeSpeed(1),
            "=": () => this.changeSpeed(1),
            f: () => this.frameView(player.selected),
            Escape: () => player.select(undefined),
        };
        overlayNames.forEach((_, place) => {
            actions[place + 1] = () => this.buttons.get(item(overlayNames, place))?.click();
        });
        const action = actions[event.key];
        if (!action) return;
        event.preventDefault();
        action();
    }
}
