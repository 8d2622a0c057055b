import type { Color } from "three";
import { colors, stateColors } from "./palette.ts";

interface OverlayInfo {
    label: string;
    color: Color;
}

/** In the order of their buttons and number keys. */
export const overlayInfo = {
    meshes: { label: "Meshes", color: stateColors.static },
    colliders: { label: "Colliders", color: stateColors.awake },
    centers: { label: "Centres of mass", color: colors.center },
    contacts: { label: "Contacts", color: colors.contact },
    joints: { label: "Joints", color: colors.limit },
    velocities: { label: "Velocities", color: colors.velocity },
    forces: { label: "Forces", color: colors.force },
    skeletons: { label: "Skeletons", color: colors.bone },
} satisfies Record<string, OverlayInfo>;

export type Overlay = keyof typeof overlayInfo;
export type Overlays = Record<Overlay, boolean>;
export const overlayNames = Object.keys(overlayInfo) as Overlay[];
