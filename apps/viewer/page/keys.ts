// The keyboard's shortcuts.

/** What the key says, whatever Caps Lock does. A layout with no Latin letters or plain digits goes by its place. */
function namesOf({ key, code }: KeyboardEvent): string[] {
    const place = /^[a-z]$/i.test(key) ? undefined : /^(?:Key|Digit)(.)$/.exec(code)?.[1];
    return (place ? [key, place] : [key]).map((name) => name.toLowerCase());
}

/** `actions` go by KeyboardEvent.key, in lower case. */
export function bindKeys(actions: Map<string, (event: KeyboardEvent) => void>): void {
    // Space works a control that was reached with Tab. One that only kept the focus after a click gives it up.
    let isTabbing = false;
    addEventListener("pointerdown", () => {
        isTabbing = false;
    });
    addEventListener("keydown", (event) => {
        const { key, target } = event;
        isTabbing ||= key === "Tab";
        if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof HTMLElement)) return;
        if (target.matches("[type=search]")) return;
        if (key === " " && target.matches("button, summary, select, [type=checkbox]")) {
            if (isTabbing) return;
            target.blur();
        }
        const action = namesOf(event)
            .map((name) => actions.get(name))
            .find(Boolean);
        if (!action) return;
        event.preventDefault();
        action(event);
    });
}
