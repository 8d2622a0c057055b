import { amount, keyed, make } from "./dom.ts";

export interface Series {
    label: string;
    color: string;
    /** One for each position of the timeline. NaN leaves a gap. */
    values: number[];
}

/** Values over the whole timeline, with a cursor that can be dragged. */
export class Plot {
    private readonly canvas = make("canvas");
    private readonly cursor = make("div", "cursor");
    private readonly scale = make("span", "scale");
    private readonly readout = make("div", "readout");
    private series: Series[] = [];

    constructor(
        parent: HTMLElement,
        private readonly unit: string,
        seek: (position: number) => void,
    ) {
        parent.append(make("div", "plot", this.canvas, this.scale, this.cursor), this.readout);
        const seekUnder = ({ offsetX }: MouseEvent): void =>
            seek(Math.round((offsetX / this.canvas.clientWidth) * this.last));
        const drag = (event: PointerEvent): void => {
            if (event.buttons !== 1) return;
            this.canvas.setPointerCapture(event.pointerId);
            seekUnder(event);
        };
        // A finger that has only come down may be about to scroll the panel.
        this.canvas.addEventListener("pointerdown", (event) => event.pointerType !== "touch" && drag(event));
        this.canvas.addEventListener("click", seekUnder);
        this.canvas.addEventListener("pointermove", drag);
        new ResizeObserver(() => this.paint()).observe(this.canvas);
    }

    set(series: Series[]): void {
        this.series = series;
        this.paint();
    }

    show(position: number): void {
        this.cursor.style.left = `${(100 * position) / this.last}%`;
        const entries = this.series.map(({ label, color, values }) => {
            const value = values[Math.floor(position)] ?? Number.NaN;
            return make(
                "span",
                "",
                keyed(color, label),
                make("b", "", Number.isNaN(value) ? "–" : amount(value, this.unit)),
            );
        });
        this.readout.replaceChildren(...entries);
    }

    private get last(): number {
        return Math.max((this.series[0]?.values.length ?? 0) - 1, 1);
    }

    private paint(): void {
        const { clientWidth: width, clientHeight: height } = this.canvas;
        this.canvas.width = width * devicePixelRatio;
        this.canvas.height = height * devicePixelRatio;
        const pen = this.canvas.getContext("2d");
        if (!pen) return;
        pen.scale(devicePixelRatio, devicePixelRatio);

        const finite = this.series.flatMap(({ values }) => values.filter(Number.isFinite));
        const low = finite.reduce((least, value) => Math.min(least, value), 0);
        const high = finite.reduce((most, value) => Math.max(most, value), 0);
        this.scale.textContent = `${amount(low)} to ${amount(high, this.unit)}`;
        const heightOf = (value: number): number => height - 3 - ((value - low) / (high - low || 1)) * (height - 20);

        pen.fillStyle = "#ffffff18";
        pen.fillRect(0, heightOf(0), width, 1);
        pen.lineWidth = 1.5;
        pen.lineJoin = "round";
        for (const { color, values } of this.series) {
            pen.beginPath();
            values.forEach((value, position) => {
                const x = (position / this.last) * width;
                if (Number.isFinite(values[position - 1])) pen.lineTo(x, heightOf(value));
                else pen.moveTo(x, heightOf(value));
            });
            pen.strokeStyle = color;
            pen.stroke();
        }
    }
}
