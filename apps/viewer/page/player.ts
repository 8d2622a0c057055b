import { MathUtils } from "three";
import { item, type Run } from "./run.ts";
import { type Overlay, type Overlays, overlayNames } from "./settings.ts";
import { Timeline } from "./timeline.ts";

/** A part of the page that shows the player's state. */
export interface Panel {
    /** After the timeline or the selection has changed, and before the first show(). */
    rebuild?(): void;
    show(): void;
}

/** All that the user can change but the camera. Panels are redrawn only after a change, or while it plays. */
export class Player {
    timeline: Timeline;
    position = 0;
    playing = false;
    speed = 1;
    selected: number | undefined;
    /** The camera moves with the selected body. */
    follows = false;
    skipsRolledBack = false;
    readonly overlays = Object.fromEntries(overlayNames.map((name) => [name, name === "meshes"])) as Overlays;
    readonly panels: Panel[] = [];
    private isDue = false;
    private isStale = true;
    /** In ms, while it plays. */
    private lastDrawn: number | undefined;

    constructor(readonly run: Run) {
        this.timeline = new Timeline(run.frames, false);
    }

    /** Also pauses. */
    seek(position: number): void {
        this.position = MathUtils.clamp(position, 0, this.timeline.last);
        this.setPlaying(false);
    }

    stepBy(ticks: number): void {
        this.seek((ticks > 0 ? Math.floor : Math.ceil)(this.position) + ticks);
    }

    /** A pause falls on a whole tick, so that what is shown is what was simulated. */
    setPlaying(playing: boolean): void {
        this.playing = playing;
        if (!playing) this.position = Math.floor(this.position);
        else if (this.position === this.timeline.last) this.position = 0;
        this.lastDrawn = undefined;
        this.redraw();
    }

    select(body: number | undefined): void {
        this.selected = body;
        this.follows &&= body !== undefined;
        this.isStale = true;
        this.redraw();
    }

    /** Selects the body and follows it. If it is not in the world now, this goes to where it appears. */
    follow(body: number): void {
        const { description } = item(this.run.bodies, body);
        if (!description.at(this.timeline.moment(this.position).frame)) {
            if (!this.timeline.frames.some((frame) => description.at(frame))) this.skipRolledBack(false);
            const first = this.timeline.frames.findIndex((frame) => description.at(frame));
            if (first >= 0) this.seek(first);
        }
        this.follows = true;
        this.select(body);
    }

    toggle(overlay: Overlay): void {
        this.overlays[overlay] = !this.overlays[overlay];
        this.redraw();
    }

    skipRolledBack(skips: boolean): void {
        const { frame } = this.timeline.moment(this.position);
        this.skipsRolledBack = skips;
        this.timeline = new Timeline(this.run.frames, skips);
        this.position = this.timeline.positionOf(frame);
        this.isStale = true;
        this.redraw();
    }

    redraw(): void {
        if (!this.isDue) requestAnimationFrame((now) => this.draw(now));
        this.isDue = true;
    }

    private draw(now: number): void {
        if (this.playing) {
            // A hidden tab draws nothing, and should not skip ahead on its return.
            const seconds = Math.min((now - (this.lastDrawn ?? now)) / 1000, 0.25);
            this.position = this.timeline.after(this.position, seconds * this.speed);
            this.playing = this.position < this.timeline.last;
            this.lastDrawn = now;
        }
        this.isDue = false;
        for (const panel of this.panels) {
            if (this.isStale) panel.rebuild?.();
            panel.show();
        }
        this.isStale = false;
        if (this.playing) this.redraw();
    }
}
