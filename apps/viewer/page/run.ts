// The captured run, as run_capture.cpp writes it. Units are SI.

import { BufferAttribute, BufferGeometry, Matrix4, Vector3 } from "three";
import { History, Reader, Track } from "./encoding.ts";

/** Where each value starts in the tracks of bodies and nodes. */
export const channel = { position: 0, rotation: 3, velocity: 7, scale: 7 } as const;

const motions = ["static", "kinematic", "dynamic"] as const;
const eventTypes = ["touch", "stay", "part", "enter", "exit", "sleep", "wake", "break", "leave", "blow"] as const;

export type EventType = (typeof eventTypes)[number];
export type State = "static" | "kinematic" | "awake" | "asleep" | "trigger";

export interface RunEvent {
    type: EventType;
    a: number | undefined;
    b: number | undefined;
    /** The impulse of a touch, or the force of a break. */
    amount: number;
}

export interface Frame {
    tick: number;
    time: number;
    fixedDt: number;
    stepSeconds: number;
    kinetic: number;
    potential: number;
    hasAllContacts: boolean;
    eventsLeftOut: number;
    events: RunEvent[];
}

/** Both geometries share their vertices, which lie within 1 of the origin. */
export interface Outline {
    triangles: BufferGeometry;
    lines: BufferGeometry;
}

export interface PlacedOutline {
    outline: Outline;
    placement: Matrix4;
}

export interface Material {
    name: string;
    staticFriction: number;
    dynamicFriction: number;
    restitution: number;
}

export interface BodyDescription extends PlacedOutline {
    motion: (typeof motions)[number];
    state: State;
    layer: number;
    mass: number;
    centerOfMass: Vector3;
    userData: string;
    unbounded: boolean;
    /** It is one plane, unbounded both ways, and nothing else. */
    isEndlessPlane: boolean;
    materials: Material[];
}

export interface Contact {
    /** From the body's origin, along the world's axes. */
    offset: Vector3;
    normal: Vector3;
}

export interface Body {
    name: string;
    node: number | undefined;
    description: History<BodyDescription>;
    motion: Track;
    /** N/kg. */
    force: Track;
    contacts: History<Contact[]>;
}

/** A frame on a body, or in the world. */
export interface End {
    body: number | undefined;
    frame: Matrix4;
}

export interface Link {
    a: End;
    b: End;
}

export interface Joint extends Link {
    markerSize: number;
    limits: PlacedOutline;
}

export interface SceneNode {
    /** The body in whose frame the transform is, and any shear that comes before the transform. */
    anchor: History<{ body: number | undefined; shear: Matrix4 | undefined }>;
    transform: Track;
    morphWeights: Track;
}

export interface Cloth {
    node: number | undefined;
    triangles: number[];
    segments: number[];
    state: History<State>;
    /** x, y and z for each vertex. */
    positions: Track;
}

/** A gravity zone's lines, on the body that carries it or in the world. */
export interface Zone extends PlacedOutline {
    carrier: number | undefined;
}

/** A copy of an asset. Its nodes are in the order of that asset's. */
export interface Instance {
    asset: number;
    firstNode: number;
    nodeCount: number;
}

export interface Run {
    title: string;
    warnings: string[];
    /** The first frame comes after the first tick, and not before it. */
    lacksStart: boolean;
    frames: Frame[];
    bodies: Body[];
    cloths: Cloth[];
    joints: History<Joint>[];
    springs: History<Link>[];
    zones: History<Zone>[];
    instances: Instance[];
    nodes: SceneNode[];
}

/** For places that the data itself refers to. */
export function item<T>(list: ArrayLike<T>, place: number): T {
    const found = list[place];
    if (found === undefined) throw new RangeError(`there is no item ${place} among ${list.length}`);
    return found;
}

function readEvent(reader: Reader): RunEvent {
    const type = item(eventTypes, reader.count());
    const hasAmount = type === "touch" || type === "break";
    return { type, a: reader.reference(), b: reader.reference(), amount: hasAmount ? reader.number() : 0 };
}

function readFrame(reader: Reader): Frame {
    return {
        tick: reader.count(),
        time: reader.precise(),
        fixedDt: reader.precise(),
        stepSeconds: reader.precise(),
        kinetic: reader.precise(),
        potential: reader.precise(),
        hasAllContacts: reader.flag(),
        eventsLeftOut: reader.count(),
        events: reader.list(() => readEvent(reader)),
    };
}

function readOutline(reader: Reader): Outline {
    const grid = reader.count();
    const vertices = new BufferAttribute(new Float32Array(reader.count() * 3), 3);
    for (let i = 0, x = 0, y = 0, z = 0; i < vertices.count; i++) {
        x += reader.integer();
        y += reader.integer();
        z += reader.integer();
        vertices.setXYZ(i, x / grid, y / grid, z / grid);
    }
    const readGeometry = (): BufferGeometry => {
        const indices = new Uint32Array(reader.count());
        for (let i = 0, index = 0; i < indices.length; i++) {
            index += reader.integer();
            indices[i] = index;
        }
        return new BufferGeometry().setAttribute("position", vertices).setIndex(new BufferAttribute(indices, 1));
    };
    return { triangles: readGeometry(), lines: readGeometry() };
}

function readPlaced(reader: Reader, outlines: Outline[]): PlacedOutline {
    const outline = item(outlines, reader.count());
    return { outline, placement: new Matrix4().setPosition(reader.vector()).scale(reader.vector()) };
}

function readDescription(reader: Reader, outlines: Outline[], materials: Material[]): BodyDescription {
    const motion = item(motions, reader.count());
    const isTrigger = reader.flag();
    const activity = reader.flag() ? "asleep" : "awake";
    const solidState = motion === "dynamic" ? activity : motion;
    return {
        motion,
        state: isTrigger ? "trigger" : solidState,
        layer: reader.count(),
        mass: reader.number(),
        centerOfMass: reader.vector(),
        userData: reader.text(),
        unbounded: reader.flag(),
        isEndlessPlane: reader.flag(),
        ...readPlaced(reader, outlines),
        materials: reader.list(() => item(materials, reader.count())),
    };
}

function readContacts(reader: Reader, step: number): Contact[] {
    const rounded = (): Vector3 => new Vector3(reader.integer(), reader.integer(), reader.integer());
    const contacts: Contact[] = [];
    while (!reader.done) contacts.push({ offset: rounded().multiplyScalar(step), normal: rounded().normalize() });
    return contacts;
}

function readBodies(reader: Reader, outlines: Outline[]): Body[] {
    const materials = reader.list(() => ({
        name: reader.text(),
        staticFriction: reader.number(),
        dynamicFriction: reader.number(),
        restitution: reader.number(),
    }));
    const contactStep = reader.number();
    return reader.list(() => {
        const [name, index, node] = [reader.text(), reader.count(), reader.reference()];
        return {
            name: name || (node === undefined ? `Body ${index}` : `Node ${node}`),
            node,
            description: new History(reader, (part) => readDescription(part, outlines, materials)),
            motion: new Track(reader),
            force: new Track(reader),
            contacts: new History(reader, (part) => readContacts(part, contactStep)),
        };
    });
}

function readCloth(reader: Reader): Cloth {
    return {
        node: reader.reference(),
        triangles: reader.list(() => reader.count()),
        segments: reader.list(() => reader.count()),
        state: new History<State>(reader, (part) => (part.flag() ? "asleep" : "awake")),
        positions: new Track(reader),
    };
}

function readLink(reader: Reader): Link {
    const readEnd = (): End => ({ body: reader.reference(), frame: reader.pose() });
    return { a: readEnd(), b: readEnd() };
}

export function readRun(bytes: ArrayBuffer): Run {
    const reader = new Reader(new DataView(bytes));
    const title = reader.text();
    const warnings = reader.list(() => reader.text());
    const lacksStart = reader.flag();
    const frames = reader.list(() => readFrame(reader));
    const outlines = reader.list(() => readOutline(reader));
    const readJoint = (part: Reader): Joint => ({
        ...readLink(part),
        markerSize: part.number(),
        limits: readPlaced(part, outlines),
    });
    const readZone = (part: Reader): Zone => ({ carrier: part.reference(), ...readPlaced(part, outlines) });
    return {
        title,
        warnings,
        lacksStart,
        frames,
        bodies: readBodies(reader, outlines),
        cloths: reader.list(() => readCloth(reader)),
        joints: reader.list(() => new History(reader, readJoint)),
        springs: reader.list(() => new History(reader, readLink)),
        zones: reader.list(() => new History(reader, readZone)),
        instances: reader.list(() => ({ asset: reader.count(), firstNode: reader.count(), nodeCount: reader.count() })),
        nodes: reader.list(() => ({
            anchor: new History(reader, (part) => ({
                body: part.reference(),
                shear: part.done ? undefined : new Matrix4().makeBasis(part.vector(), part.vector(), part.vector()),
            })),
            transform: new Track(reader),
            morphWeights: new Track(reader),
        })),
    };
}
