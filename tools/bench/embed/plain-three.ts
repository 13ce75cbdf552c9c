// The peer that most pages would write: three on the page, a mesh for each object, standard materials.
import {
  ACESFilmicToneMapping,
  AnimationMixer,
  DirectionalLight,
  HemisphereLight,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import type { Probe, View } from './contenders.ts';

const canvas = document.querySelector('canvas')!;
const { glb, eye, target, fieldOfView } = JSON.parse(canvas.dataset.view!) as View;
const loading = new GLTFLoader().loadAsync(glb);

const renderer = new WebGLRenderer({ canvas, antialias: true });
renderer.toneMapping = ACESFilmicToneMapping;
renderer.setPixelRatio(devicePixelRatio);
renderer.setSize(innerWidth, innerHeight);
const camera = new PerspectiveCamera(fieldOfView, innerWidth / innerHeight, 1, 1000);
camera.position.set(...eye);
camera.lookAt(...target);
const sun = new DirectionalLight(0xffffff, 2);
sun.position.set(-4, 7, 5);

const { scene: model, animations } = await loading;
const scene = new Scene().add(model, sun, new HemisphereLight(0xbfd4ff, 0x403040, 1.5));
const mixer = new AnimationMixer(model);
mixer.clipAction(animations[0]!).play();

const { probe } = window as unknown as { probe: Probe };
let frames = 0;
probe.frames = () => Promise.resolve(frames);
probe.scale = () => Promise.resolve(1);
renderer.setAnimationLoop((time) => {
  mixer.setTime(time / 1000);
  renderer.render(scene, camera);
  frames++;
});
probe.markReady();
