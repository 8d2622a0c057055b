import { amount, byId, counted, keyed, make } from "./dom.ts";
import { lastAtMost } from "./encoding.ts";
import { colors, stateColors } from "./palette.ts";
import type { Panel, Player } from "./player.ts";
import { type EventType, item, type RunEvent } from "./run.ts";

/** Pixels, as in style.css. */
const rowHeight = 24;
/** Browsers cut taller elements short. */
const tallestList = 8e6;

const kinds: Record<EventType, { group: string; verb: string; color: string; unit?: string }> = {
    touch: { group: "contacts", verb: "touches", color: colors.contact.getStyle(), unit: "N s" },
    stay: { group: "contacts", verb: "stays on", color: colors.contact.getStyle() },
    part: { group: "contacts", verb: "leaves", color: stateColors.static.getStyle() },
    enter: { group: "triggers", verb: "entered by", color: stateColors.trigger.getStyle() },
    exit: { group: "triggers", verb: "left by", color: stateColors.trigger.getStyle() },
    sleep: { group: "sleep", verb: "sleeps", color: stateColors.asleep.getStyle() },
    wake: { group: "sleep", verb: "wakes", color: stateColors.awake.getStyle() },
    break: { group: "joints", verb: "breaks from", color: colors.force.getStyle(), unit: "N" },
    leave: { group: "sleep", verb: "stopped: out of bounds", color: colors.force.getStyle() },
    blow: { group: "sleep", verb: "stopped: not finite", color: colors.force.getStyle() },
};

/** The run's events, or the selected body's. Only the rows in sight are in the document. */
export class EventList implements Panel {
    private readonly list = byId("events");
    private readonly rows = byId("event-rows");
    private readonly filter = byId<HTMLSelectElement>("event-filter");
    private events: RunEvent[] = [];
    private positions: number[] = [];
    /** The position that the list was last scrolled for. */
    private shownPosition: number | undefined;
    /** What the rows in the document were made for. Making them again under a pressed button would lose its click. */
    private filledFor = "";

    constructor(private readonly player: Player) {
        this.filter.addEventListener("change", () => {
            this.rebuild();
            this.show();
        });
        this.list.addEventListener("scroll", () => this.fill());
        this.list.addEventListener("pointerdown", () => player.setPlaying(false));
        new ResizeObserver(() => this.fill()).observe(this.list);
    }

    rebuild(): void {
        const { timeline, selected } = this.player;
        const group = this.filter.value;
        this.events = [];
        this.positions = [];
        let leftOut = 0;
        for (let position = 0; position <= timeline.last; position++) {
            const frame = timeline.at(position);
            leftOut += frame.eventsLeftOut;
            for (const event of frame.events) {
                if (group !== "all" && kinds[event.type].group !== group) continue;
                if (selected !== undefined && event.a !== selected && event.b !== selected) continue;
                this.events.push(event);
                this.positions.push(position);
            }
        }
        const total = counted(this.events.length, "event", "events");
        byId("event-count").textContent = selected === undefined ? total : `${total} of this body`;
        byId("events-left-out").textContent = leftOut
            ? `${counted(leftOut, "event was", "events were")} not kept.`
            : "";
        byId("event-space").style.height = `${Math.min(this.events.length * rowHeight, tallestList)}px`;
        this.shownPosition = undefined;
        this.filledFor = "";
    }

    show(): void {
        const position = Math.floor(this.player.position);
        if (position !== this.shownPosition) {
            const latest = lastAtMost(this.positions, position);
            const top = (latest + 1 - this.rowsInSight / 2) * this.scrollPerRow;
            this.list.scrollTop = Math.max(top, 0);
        }
        this.shownPosition = position;
        this.fill();
    }

    private get rowsInSight(): number {
        return this.list.clientHeight / rowHeight;
    }

    /** rowHeight, unless the list is too long for that. */
    private get scrollPerRow(): number {
        const { scrollHeight, clientHeight } = this.list;
        return scrollHeight > clientHeight
            ? (scrollHeight - clientHeight) / (this.events.length - this.rowsInSight)
            : rowHeight;
    }

    private fill(): void {
        const top = this.list.scrollTop / this.scrollPerRow;
        const first = Math.floor(top);
        const end = Math.min(Math.ceil(top + this.rowsInSight), this.events.length);
        this.rows.style.top = `${this.list.scrollTop - (top - first) * rowHeight}px`;
        const key = `${first} ${end} ${this.shownPosition}`;
        if (key === this.filledFor) return;
        this.filledFor = key;
        this.rows.replaceChildren(...Array.from({ length: Math.max(end - first, 0) }, (_, i) => this.row(first + i)));
    }

    private row(place: number): HTMLElement {
        const { run, timeline } = this.player;
        const { type, amount: size, ...ends } = item(this.events, place);
        const { verb, color, unit, group } = kinds[type];
        const position = item(this.positions, place);
        const frame = item(timeline.frames, position);
        const isFixed = ends.a === undefined || item(run.bodies, ends.a).description.at(frame)?.state === "static";
        // The ball touches the floor, and not the floor the ball.
        const [a, b] = isFixed && group !== "sleep" ? [ends.b, ends.a] : [ends.a, ends.b];
        const nameOf = (body: number | undefined): string =>
            body === undefined ? "the world" : item(run.bodies, body).name;
        // Each name is cut short by itself, so that neither hides the verb or the other.
        const words = make("span", "words", make("span", "", nameOf(a)), make("em", "", ` ${verb} `));
        if (group !== "sleep") words.append(make("span", "", nameOf(b)));
        const row = make(
            "button",
            "",
            make("span", "tick", String(timeline.at(position).tick)),
            keyed(color, ""),
            words,
        );
        row.title = unit ? `${words.textContent}: ${amount(size, unit)}` : words.textContent;
        row.classList.toggle("now", position === this.shownPosition);
        row.classList.toggle("later", position > (this.shownPosition ?? 0));
        row.addEventListener("click", () => {
            // The list stays still under the pointer.
            this.shownPosition = position;
            this.player.seek(position);
        });
        return row;
    }
}
