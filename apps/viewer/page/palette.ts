import { Color } from "three";
import type { State } from "./run.ts";

// Debug drawing, in src/debug, has the same colours for states and markers.

export const stateColors: Record<State, Color> = {
    static: new Color("#94a3b8"),
    kinematic: new Color("#c084fc"),
    awake: new Color("#4ade80"),
    asleep: new Color("#608cfa"),
    trigger: new Color("#facc15"),
};

export const colors = {
    center: new Color("#ffffff"),
    contact: new Color("#ff4d6d"),
    limit: new Color("#fbbf24"),
    velocity: new Color("#22d3ee"),
    force: new Color("#fb923c"),
    bone: new Color("#f0abfc"),
    selection: new Color("#ffffff"),
    ground: new Color("#465063"),
    scenery: new Color("#7d889c"),
};

export const axisColors = ["#f85252", "#70e052", "#5294ff"].map((hex) => new Color(hex));

/** For moving bodies that have no mesh, so that neighbours can be told apart. */
export const paints = ["#f2a154", "#e56b6f", "#4fb3bf", "#f2d06b", "#7e9df0", "#8cc97c", "#d98cc4"].map(
    (hex) => new Color(hex),
);
