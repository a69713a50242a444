// A worker that runs the game's synthesiser. It is sent the program, and then the names of places.
"use strict";

let game;

function sound_rendered(at, length, framesAt, count, sampleRate) {
  const name = new TextDecoder().decode(new Uint8Array(game.memory.buffer, at, length));
  const frames = new Float32Array(game.memory.buffer, framesAt, 2 * count);
  const channels = [0, 1].map((channel) => new Float32Array(count).map((_, frame) => frames[2 * frame + channel]));
  postMessage({ name, channels, sampleRate }, channels.map((samples) => samples.buffer));
}

onmessage = ({ data }) => {
  if (!game) {
    const unused = WebAssembly.Module.imports(data).map(({ name }) => [name, () => {}]);
    game = new WebAssembly.Instance(data, { env: { ...Object.fromEntries(unused), sound_rendered } }).exports;
    return game.render_effects();
  }
  const name = new TextEncoder().encode(data);
  const at = game.allocate_vec_u8(name.length);
  new Uint8Array(game.memory.buffer, at, name.length).set(name);
  game.render_place(at, name.length);
};
