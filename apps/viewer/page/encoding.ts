// Reads what encoding.hpp writes.

import { Matrix4, Quaternion, Vector3 } from "three";

/** The bytes that the program packed into the element with this id, if there is one. */
export async function unpack(id: string): Promise<ArrayBuffer | undefined> {
    const element = document.getElementById(id);
    if (!element) return undefined;
    const digits = element.textContent;
    element.remove();
    const inflater = new DecompressionStream("deflate");
    try {
        const text = atob(digits);
        const packed = new Uint8Array(text.length);
        for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
        return await new Response(new Blob([packed]).stream().pipeThrough(inflater)).arrayBuffer();
    } catch (cause) {
        throw new Error(`its file is damaged, or too large for this browser: "${id}" cannot be unpacked`, { cause });
    }
}

const utf8 = new TextDecoder();

export class Reader {
    constructor(
        private readonly view: DataView,
        private at = 0,
        private readonly end = view.byteLength,
    ) {}

    get done(): boolean {
        return this.at >= this.end;
    }

    count(): number {
        let value = 0;
        for (let weight = 1; ; weight *= 128) {
            const byte = this.view.getUint8(this.at++);
            value += (byte & 127) * weight;
            if (byte < 128) return value;
        }
    }

    integer(): number {
        const folded = this.count();
        return folded % 2 ? -(folded + 1) / 2 : folded / 2;
    }

    flag(): boolean {
        return this.count() !== 0;
    }

    /** A place in a list, or undefined for none. */
    reference(): number | undefined {
        const place = this.count();
        return place ? place - 1 : undefined;
    }

    number(): number {
        return this.view.getFloat32(this.skip(4), true);
    }

    precise(): number {
        return this.view.getFloat64(this.skip(8), true);
    }

    vector(): Vector3 {
        return new Vector3(this.number(), this.number(), this.number());
    }

    pose(): Matrix4 {
        const position = this.vector();
        const rotation = new Quaternion(this.number(), this.number(), this.number(), this.number());
        return new Matrix4().makeRotationFromQuaternion(rotation).setPosition(position);
    }

    text(): string {
        const size = this.count();
        return utf8.decode(new Uint8Array(this.view.buffer, this.skip(size), size));
    }

    /** Steps over a stretch that starts with its length, and gives a way to read it later, any number of times. */
    section(): () => Reader {
        const size = this.count();
        const start = this.skip(size);
        return () => new Reader(this.view, start, start + size);
    }

    list<T>(item: () => T): T[] {
        return Array.from({ length: this.count() }, item);
    }

    private skip(size: number): number {
        this.at += size;
        return this.at - size;
    }
}

/** The last place in ascending `values` that holds at most `value`, or -1. */
export function lastAtMost(values: ArrayLike<number>, value: number): number {
    let low = -1;
    let high = values.length;
    while (high - low > 1) {
        const middle = (low + high) >> 1;
        if ((values[middle] as number) <= value) low = middle;
        else high = middle;
    }
    return low;
}

/** A value that is stored where it changes, and parsed when it is asked for. */
export class History<T> {
    private readonly frames: number[] = [];
    private readonly sections: (() => Reader)[];
    private parsed: { place: number; value: T | undefined } = { place: -1, value: undefined };

    constructor(
        reader: Reader,
        private readonly parse: (reader: Reader) => T,
    ) {
        this.sections = reader.list(() => {
            this.frames.push((this.frames.at(-1) ?? 0) + reader.count());
            return reader.section();
        });
    }

    get firstFrame(): number {
        return this.frames[0] ?? 0;
    }

    /** Undefined while it is absent. */
    at(frame: number): T | undefined {
        const place = lastAtMost(this.frames, frame);
        if (place !== this.parsed.place) {
            const reader = this.sections[place]?.();
            this.parsed = { place, value: reader && !reader.done ? this.parse(reader) : undefined };
        }
        return this.parsed.value;
    }
}

/** Numbers that change smoothly. */
export class Track {
    readonly width: number;
    private readonly frames: Uint32Array;
    private readonly values: Float32Array;

    constructor(reader: Reader) {
        const channels = reader.list(() => ({ first: reader.number(), step: reader.number(), level: 0, slope: 0 }));
        this.width = channels.length;
        this.frames = new Uint32Array(reader.count());
        this.values = new Float32Array(this.frames.length * this.width);
        for (let sample = 0, frame = 0, at = 0; sample < this.frames.length; sample++) {
            frame += reader.count();
            this.frames[sample] = frame;
            for (const channel of channels) {
                channel.slope += reader.integer();
                channel.level += channel.slope;
                this.values[at++] = channel.first + channel.level * channel.step;
            }
        }
    }

    /** Most tracks have one sample, or one for every frame until they rest, and need no search. */
    private sampleAt(frame: number): number {
        const { frames } = this;
        const guess = Math.min(frame - (frames[0] ?? 0), frames.length - 1);
        return guess >= 0 && (frames[guess] as number) <= frame ? guess : lastAtMost(frames, frame);
    }

    get isConstant(): boolean {
        return this.frames.length <= 1;
    }

    /** One channel. It is 0 before the first sample. */
    value(frame: number, channel: number): number {
        return this.values[this.sampleAt(frame) * this.width + channel] ?? 0;
    }

    /** Three channels from `first` on. They are 0 before the first sample. */
    vector(frame: number, first: number, out: Vector3): Vector3 {
        const sample = this.sampleAt(frame);
        return sample < 0 ? out.set(0, 0, 0) : out.fromArray(this.values, sample * this.width + first);
    }

    /** Four channels from `first` on. */
    rotation(frame: number, first: number, out: Quaternion): Quaternion {
        const sample = this.sampleAt(frame);
        return sample < 0 ? out.identity() : out.fromArray(this.values, sample * this.width + first).normalize();
    }
}
