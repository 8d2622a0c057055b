// All text reaches the document through textContent, and none through markup.

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
    const found = document.getElementById(id);
    if (!found) throw new Error(`the page has no #${id}`);
    return found as T;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    className = "",
    ...content: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const element = document.createElement(tag);
    if (className) element.className = className;
    element.append(...content);
    return element;
}

/** A dot of colour, then its label. */
export function keyed(color: string, label: string): HTMLElement {
    const key = make("span", "key", label);
    key.style.setProperty("--color", color);
    return key;
}

const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const whole = new Intl.NumberFormat("en");

/** To three digits. */
export function amount(value: number, unit = ""): string {
    const digits = threeDigits.format(Math.abs(value) < 1e-6 ? 0 : value);
    return unit ? `${digits} ${unit}` : digits;
}

export function counted(count: number, one: string, many: string): string {
    return `${whole.format(count)} ${count === 1 ? one : many}`;
}
