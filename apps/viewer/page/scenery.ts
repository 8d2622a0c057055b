import { Matrix4, MeshStandardMaterial, PlaneGeometry, type Vector3, Vector4 } from "three";
import { Solids } from "./instances.ts";
import { colors } from "./palette.ts";

/** For static colliders: a grid of metres gives them scale, and an unbounded one fades into the backdrop. */
export class SceneryMaterial extends MeshStandardMaterial {
    /** The point that it fades around, and the distance at which it is gone. */
    readonly horizon = new Vector4(0, 0, 0, 1e30);

    constructor(fades: boolean) {
        super({
            roughness: 0.9,
            transparent: fades,
            polygonOffset: true,
            polygonOffsetFactor: 1,
            polygonOffsetUnits: 2,
        });
        this.onBeforeCompile = (shader) => {
            shader.uniforms.horizon = { value: this.horizon };
            shader.vertexShader = `varying vec3 place;\n${shader.vertexShader}`.replace(
                "#include <project_vertex>",
                "#include <project_vertex>\nplace = (instanceMatrix * vec4(transformed, 1.0)).xyz;",
            );
            shader.fragmentShader = `
                uniform vec4 horizon;
                varying vec3 place;
                float grid(vec2 at) {
                    vec2 pixel = max(fwidth(at), 1e-6);
                    vec2 away = abs(fract(at - 0.5) - 0.5) / pixel;
                    return (1.0 - min(min(away.x, away.y), 1.0)) * (1.0 - smoothstep(0.05, 0.3, length(pixel)));
                }
                ${shader.fragmentShader}`.replace(
                "#include <color_fragment>",
                `#include <color_fragment>
                vec3 facing = abs(cross(dFdx(place), dFdy(place)));
                vec2 across = facing.y * 1.5 > max(facing.x, facing.z) ? place.xz : facing.x > facing.z ? place.yz : place.xy;
                diffuseColor.rgb *= 1.0 + 0.15 * grid(across * 10.0) + 0.35 * grid(across) + 0.35 * grid(across / 10.0);
                diffuseColor.a *= 1.0 - smoothstep(0.15 * horizon.w, horizon.w, distance(place, horizon.xyz));`,
            );
        };
    }
}

/** A faint floor that nothing touches. It catches the shadows of a scene that has no ground of its own. */
export class Backdrop extends Solids {
    private readonly material: SceneryMaterial;

    constructor(private readonly level: number) {
        const material = Object.assign(new SceneryMaterial(true), { opacity: 0.8, depthWrite: false });
        super(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2), material, (mesh) => {
            mesh.receiveShadow = true;
            mesh.renderOrder = -1;
        });
        this.material = material;
    }

    place({ x, z }: Vector3, radius: number): void {
        this.material.horizon.set(x, this.level, z, radius);
        this.begin();
        this.put(new Matrix4().makeScale(radius, 1, radius).setPosition(x, this.level, z), colors.ground);
    }
}
