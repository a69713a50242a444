// Plays what synth.js renders, for src/audio/browser.rs. It mixes as src/audio/speaker.rs does.
"use strict";

const [CROSS_FADE_S, PITCH_SPREAD] = [1.5, 0.05];
/** Longer than a sound device takes to start. */
const STARTING_MS = 1000;

/** A browser keeps a page silent until it is touched, and not every browser counts a pad. */
function startAtFirstTouch(context) {
  const hint = document.querySelector("#silent");
  const resume = () => context.state !== "running" && context.state !== "closed" && context.resume();
  for (const gesture of ["keydown", "pointerdown", "pointerup", "padpress"]) addEventListener(gesture, resume);
  const hintIfSilent = () => (hint.hidden = context.state !== "suspended");
  addEventListener("padpress", () => setTimeout(hintIfSilent, STARTING_MS), { once: true });
  context.onstatechange = () => (hint.hidden = true);
  addEventListener("gamestop", () => context.close(), { once: true });
}

function soundImports(program) {
  const context = new AudioContext();
  startAtFirstTouch(context);
  const limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 0, ratio: 20, attack: 0 });
  // The node makes up 0.6 of what it takes from a full-scale signal; this takes that off again.
  limiter.connect(new GainNode(context, { gain: 0.55 })).connect(context.destination);
  const [music, effects] = [0, 1].map(() => new GainNode(context));
  for (const track of [music, effects]) track.connect(limiter);

  const [buffers, lastCued] = [new Map(), new Map()];
  let [place, loops] = [null, []];
  const fadeIn = (buffer) => {
    const [source, fader] = [new AudioBufferSourceNode(context, { buffer, loop: true }), new GainNode(context, { gain: 0 })];
    source.connect(fader).connect(music);
    fader.gain.setTargetAtTime(1, context.currentTime, CROSS_FADE_S / 3);
    source.start();
    return { source, fader };
  };
  const fadeOut = ({ source, fader }) => {
    fader.gain.setTargetAtTime(0, context.currentTime, CROSS_FADE_S / 3);
    source.stop(context.currentTime + 2 * CROSS_FADE_S);
  };

  const synth = new Worker("synth.js");
  synth.postMessage(program);
  synth.onmessage = ({ data: { name, channels, sampleRate } }) => {
    const buffer = new AudioBuffer({ numberOfChannels: 2, length: channels[0].length, sampleRate });
    channels.forEach((samples, channel) => buffer.copyToChannel(samples, channel));
    if (name === `${place}/music`) loops.splice(0).forEach(fadeOut);
    if (name.startsWith(`${place}/`)) loops.push(fadeIn(buffer));
    else if (!name.includes("/")) buffers.set(name, buffer);
  };

  return {
    sound_place(at, length, musicPercent, effectsPercent) {
      [music.gain.value, effects.gain.value] = [(musicPercent / 100) ** 2, (effectsPercent / 100) ** 2];
      if (place !== textAt(at, length)) synth.postMessage((place = textAt(at, length)));
    },
    sound_cue(at, length) {
      const name = textAt(at, length);
      // Or all that was missed would sound at once, when the sound starts.
      if (context.state !== "running") return;
      // The same effect twice at once adds nothing but loudness.
      if (!buffers.has(name) || lastCued.get(name) === context.currentTime) return;
      lastCued.set(name, context.currentTime);
      const playbackRate = 1 + (2 * Math.random() - 1) * PITCH_SPREAD;
      const source = new AudioBufferSourceNode(context, { buffer: buffers.get(name), playbackRate });
      source.connect(effects);
      source.start();
    },
    // Only the worker's copy of the game calls this.
    sound_rendered() {},
  };
}
