import { byId, counted, make } from "./dom.ts";
import { type Body, item, type Run } from "./run.ts";

const mostRows = 100;

/** Finds a body by its name or user data, wherever it is. Those that move come first. */
export class BodyList {
    private readonly search = byId<HTMLInputElement>("body-search");
    private readonly entries: { body: number; words: string }[];

    constructor(
        private readonly run: Run,
        private readonly choose: (body: number) => void,
    ) {
        const wordsOf = ({ name, description }: Body): string => {
            const userData = description.at(description.firstFrame)?.userData ?? "0";
            return (userData === "0" ? name : `${name} ${userData}`).toLowerCase();
        };
        const rests = (body: number): number => Number(item(run.bodies, body).motion.isConstant);
        this.entries = run.bodies.map((each, body) => ({ body, words: wordsOf(each) }));
        this.entries.sort((a, b) => rests(a.body) - rests(b.body));
        this.search.addEventListener("input", () => this.fill());
        this.search.addEventListener("keydown", ({ key }) => {
            if (key === "Enter") byId("body-rows").querySelector("button")?.click();
            if (key === "Enter" || key === "Escape") this.search.blur();
        });
        this.fill();
    }

    private fill(): void {
        const wanted = this.search.value.trim().toLowerCase();
        const found = this.entries.filter(({ words }) => words.includes(wanted));
        const rows: HTMLElement[] = found.slice(0, mostRows).map(({ body }) => {
            const { name } = item(this.run.bodies, body);
            const row = Object.assign(make("button", "", name), { title: name });
            row.addEventListener("click", () => this.choose(body));
            return row;
        });
        const more = found.length - rows.length;
        if (more > 0) rows.push(make("p", "", `${counted(more, "more body", "more bodies")}. Type to find one.`));
        if (found.length === 0) rows.push(make("p", "", "No body matches."));
        byId("body-rows").replaceChildren(...rows);
    }
}
