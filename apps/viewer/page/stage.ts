// The renderer, the camera and the light.

import {
    BackSide,
    BufferAttribute,
    Color,
    DirectionalLight,
    Mesh,
    MeshBasicMaterial,
    NeutralToneMapping,
    PerspectiveCamera,
    PMREMGenerator,
    Scene,
    ShaderChunk,
    SphereGeometry,
    type Texture,
    Vector3,
    WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

const shadowTexels = 2048;

// Shadows are looked up a little way along the normal. Two-sided meshes often have theirs inside out, which would put
// a whole surface in its own shadow, so the way is always towards the sun.
ShaderChunk.shadowmap_vertex = `
    #if defined(USE_SHADOWMAP) && NUM_DIR_LIGHT_SHADOWS > 0 && defined(HAS_NORMAL)
        vec4 outwards = vec4(transformedNormal * mat3(viewMatrix), 0.0);
        if ((directionalShadowMatrix[0] * outwards).z > 0.0) transformedNormal *= -1.0;
    #endif
    ${ShaderChunk.shadowmap_vertex}`;

/** A cool sky over dim ground, for soft light and for metals to mirror. */
function makeEnvironment(renderer: WebGLRenderer): Texture {
    const dome = new SphereGeometry(10, 16, 12);
    const heights = dome.getAttribute("position");
    const shades = new BufferAttribute(new Float32Array(heights.count * 3), 3);
    const [horizon, sky, ground] = [
        new Color(0.7, 0.72, 0.74),
        new Color(0.62, 0.74, 0.88),
        new Color(0.26, 0.25, 0.24),
    ];
    for (let i = 0; i < heights.count; i++) {
        const height = heights.getY(i) / 10;
        const { r, g, b } = horizon.clone().lerp(height > 0 ? sky : ground, Math.sqrt(Math.abs(height)));
        shades.setXYZ(i, r, g, b);
    }
    const scene = new Scene().add(
        new Mesh(dome.setAttribute("color", shades), new MeshBasicMaterial({ vertexColors: true, side: BackSide })),
    );
    const generator = new PMREMGenerator(renderer);
    const { texture } = generator.fromScene(scene, 0, 0.1, 100, { size: 32 });
    generator.dispose();
    return texture;
}

export class Stage {
    readonly scene = new Scene();
    readonly camera = new PerspectiveCamera(32);
    readonly renderer: WebGLRenderer;
    readonly controls: OrbitControls;
    private readonly sun = new DirectionalLight("#fff6e4", 2.3);
    private readonly towardsSun = new Vector3(0, 1, 0);

    constructor(readonly canvas: HTMLCanvasElement) {
        const context = canvas.getContext("webgl2", { antialias: true, alpha: true });
        if (!context) {
            throw new Error(
                "it needs WebGL 2, which this browser lacks or has switched off. Turn on hardware acceleration in its settings, or use another browser",
            );
        }
        this.renderer = new WebGLRenderer({ canvas, context });
        this.renderer.toneMapping = NeutralToneMapping;
        this.renderer.shadowMap.enabled = true;
        this.scene.environment = makeEnvironment(this.renderer);
        canvas.addEventListener("webglcontextrestored", () => {
            this.scene.environment = makeEnvironment(this.renderer);
        });
        this.scene.environmentIntensity = 0.75;
        this.sun.castShadow = true;
        this.sun.shadow.mapSize.setScalar(shadowTexels);
        this.sun.shadow.radius = 2;
        this.scene.add(this.sun, this.sun.target);
        this.controls = new OrbitControls(this.camera, canvas);
        this.controls.zoomToCursor = true;
        this.resize();
    }

    /** m from the camera to what it orbits. */
    get distance(): number {
        return this.camera.position.distanceTo(this.controls.target);
    }

    /** Puts the sun high over the viewer's left shoulder. It stays there as they orbit. */
    lightFor(viewDirection: Vector3): void {
        const up = this.camera.up;
        this.towardsSun.copy(viewDirection).setY(0).normalize().negate().applyAxisAngle(up, -0.95);
        this.towardsSun.setY(1.3).normalize();
    }

    resize(): void {
        const [width, height] = [Math.max(this.canvas.clientWidth, 1), Math.max(this.canvas.clientHeight, 1)];
        this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
        this.renderer.setSize(width, height, false);
        this.camera.aspect = width / height;
        this.camera.updateProjectionMatrix();
    }

    render(): void {
        this.camera.near = this.distance / 50;
        this.camera.far = this.distance * 200;
        this.camera.updateProjectionMatrix();
        this.aimShadows();
        this.renderer.render(this.scene, this.camera);
    }

    /** Spends the shadow map on what is in view. It moves by whole texels, so that edges do not crawl. */
    private aimShadows(): void {
        const { shadow, target, position } = this.sun;
        const reach = 1.25 ** Math.ceil(Math.log(this.distance * 0.8) / Math.log(1.25));
        const texel = (2 * reach) / shadowTexels;
        const turn = shadow.camera.quaternion;
        target.position.copy(this.controls.target).applyQuaternion(turn.clone().invert());
        target.position.divideScalar(texel).round().multiplyScalar(texel).applyQuaternion(turn);
        position.copy(target.position).addScaledVector(this.towardsSun, 3 * reach);
        Object.assign(shadow.camera, {
            left: -reach,
            right: reach,
            top: reach,
            bottom: -reach,
            near: 0,
            far: 6 * reach,
        });
        shadow.camera.updateProjectionMatrix();
        shadow.normalBias = 2.5 * texel;
        shadow.bias = -0.0002;
    }
}
