import { lastAtMost } from "./encoding.ts";
import { type Frame, item } from "./run.ts";

/** A time between two frames of the run. */
export interface Moment {
    frame: number;
    next: number;
    /** From 0 at `frame` towards 1 at `next`. */
    blend: number;
}

export function momentOf(frame: number): Moment {
    return { frame, next: frame, blend: 0 };
}

/** The frames that are played, in order. A position counts them, and may lie between two. */
export class Timeline {
    /** Places in the run's frames. */
    readonly frames: number[] = [];
    /** The positions of the frames that come just after a rollback. */
    readonly rewinds: number[] = [];
    /** Seconds of playing time up to each position. */
    private readonly starts: number[] = [];

    constructor(
        private readonly all: Frame[],
        skipsRolledBack: boolean,
    ) {
        all.forEach(({ tick }, frame) => {
            while (skipsRolledBack && this.frames.length > 0 && this.at(this.last).tick >= tick) this.frames.pop();
            this.frames.push(frame);
        });
        let seconds = 0;
        this.frames.forEach((_, position) => {
            const now = this.at(position);
            if (position > 0) {
                const before = this.at(position - 1);
                if (now.tick <= before.tick) this.rewinds.push(position);
                seconds += now.time > before.time ? now.time - before.time : now.fixedDt;
            }
            this.starts.push(seconds);
        });
    }

    get last(): number {
        return this.frames.length - 1;
    }

    at(position: number): Frame {
        return item(this.all, item(this.frames, Math.floor(position)));
    }

    moment(position: number): Moment {
        const whole = Math.floor(position);
        const frame = item(this.frames, whole);
        const flowsOn = whole < this.last && this.at(whole + 1).tick > this.at(whole).tick;
        return flowsOn ? { frame, next: item(this.frames, whole + 1), blend: position - whole } : momentOf(frame);
    }

    /** The position that playing for so many seconds leads to. */
    after(position: number, seconds: number): number {
        const from = Math.floor(position);
        if (from === this.last) return from;
        const span = (whole: number): number => item(this.starts, whole + 1) - item(this.starts, whole);
        const time = item(this.starts, from) + (position - from) * span(from) + seconds;
        const to = lastAtMost(this.starts, time);
        return to === this.last ? to : to + (time - item(this.starts, to)) / span(to);
    }

    /** Of the last frame that is not after this one of the run. */
    positionOf(frame: number): number {
        return Math.max(0, lastAtMost(this.frames, frame));
    }
}
