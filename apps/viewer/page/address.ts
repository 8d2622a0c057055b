// Keeps the page's address and the tick that is shown in step.

import type { Panel, Player } from "./player.ts";
import { item } from "./run.ts";
import { Timeline } from "./timeline.ts";

/** ms. Browsers refuse a page that rewrites its address all the time, as a drag of the scrubber would. */
const shortestWait = 350;

/** `#tick=N` is that tick as it finally happened. With `&take=K` it is the Kth run of it, which was rolled back. */
export class Address implements Panel {
    private readonly final: Timeline;
    private isWaiting = false;

    constructor(private readonly player: Player) {
        this.final = new Timeline(player.run.frames, true);
        addEventListener("hashchange", () => this.open());
    }

    /** Goes where the address says, if it names a tick, and pauses there. */
    open(): boolean {
        const found = /^#tick=(\d+)(?:&take=(\d+))?$/.exec(location.hash);
        if (!found) return false;
        const { player, final } = this;
        const tick = Number(found[1]);
        const nearest = final.frames.find((frame) => item(player.run.frames, frame).tick >= tick);
        const frame = this.takesOf(tick)[Number(found[2]) - 1] ?? nearest ?? item(final.frames, final.last);
        if (!this.isFinal(frame)) player.skipRolledBack(false);
        player.seek(player.timeline.positionOf(frame));
        return true;
    }

    show(): void {
        // A notebook's frame has no address of its own.
        if (this.isWaiting || location.protocol === "about:") return;
        const hash = this.player.playing ? "" : this.hashOf(this.player.timeline.moment(this.player.position).frame);
        if (hash === location.hash) return;
        history.replaceState(null, "", Object.assign(new URL(location.href), { hash }));
        this.isWaiting = true;
        setTimeout(() => {
            this.isWaiting = false;
            this.show();
        }, shortestWait);
    }

    private hashOf(frame: number): string {
        const { tick } = item(this.player.run.frames, frame);
        return this.isFinal(frame) ? `#tick=${tick}` : `#tick=${tick}&take=${this.takesOf(tick).indexOf(frame) + 1}`;
    }

    private isFinal(frame: number): boolean {
        return this.final.frames[this.final.positionOf(frame)] === frame;
    }

    private takesOf(wanted: number): number[] {
        return this.player.run.frames.flatMap(({ tick }, frame) => (tick === wanted ? [frame] : []));
    }
}
