/** Pixels that a pointer may move while it is down. */
const slack = { touch: 10, other: 5 };

/** Calls back for a click or a tap, with its place on the element, and not for a drag or a pinch. */
export function onTap(element: HTMLElement, tapped: (x: number, y: number) => void): void {
    let pressed: PointerEvent | undefined;
    element.addEventListener("pointerdown", (event) => {
        pressed = event.isPrimary && event.button === 0 ? event : undefined;
    });
    element.addEventListener("pointermove", ({ x, y, pointerType }) => {
        const limit = pointerType === "touch" ? slack.touch : slack.other;
        if (pressed && Math.hypot(x - pressed.x, y - pressed.y) >= limit) pressed = undefined;
    });
    element.addEventListener("pointerup", ({ offsetX, offsetY }) => {
        if (pressed) tapped(offsetX, offsetY);
        pressed = undefined;
    });
}
