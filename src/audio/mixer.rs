//! Mixes music and effects for one sound device, through kira.

use std::{convert::Infallible, time::Duration};

use kira::{
    AudioManager, AudioManagerSettings, Decibels, Tween,
    backend::Backend,
    clock::{ClockHandle, ClockSpeed},
    effect::compressor::CompressorBuilder,
    sound::{
        static_sound::StaticSoundData,
        streaming::{Decoder, StreamingSoundData, StreamingSoundHandle},
    },
    track::{MainTrackBuilder, TrackBuilder, TrackHandle},
};
use rand::RngExt;

use super::{Audio, synth};
use crate::{
    base::{Seed, Stream},
    content::MusicId,
};

const CROSS_FADE: Duration = Duration::from_millis(1500);
const PITCH_SPREAD: f64 = 0.05;
/// More effects than this at once add nothing but loudness.
const MOST_EFFECTS: usize = 14;

pub(super) struct Mixer<B: Backend> {
    _manager: AudioManager<B>,
    clock: ClockHandle,
    music: TrackHandle,
    effects: TrackHandle,
    sounds: synth::Effects,
    place: Option<MusicId>,
    /// The place's music and soundscape.
    playing: Vec<StreamingSoundHandle<Infallible>>,
    volumes: Option<[u32; 2]>,
    random: Stream,
}

impl<B: Backend<Settings: Default>> Mixer<B> {
    /// `None` if there is no sound device.
    pub fn start() -> Option<Mixer<B>> {
        let limiter = CompressorBuilder::new()
            .threshold(-9.0)
            .ratio(20.0)
            .attack_duration(Duration::from_micros(50));
        let main_track_builder = MainTrackBuilder::new().with_effect(limiter);
        let mut manager =
            AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() })
                .ok()?;
        let mut clock = manager.add_clock(ClockSpeed::TicksPerSecond(1000.0)).ok()?;
        clock.start();
        // By default each has room for 128 tracks within it, which takes half a megabyte.
        let track = || TrackBuilder::new().sub_track_capacity(1);
        Some(Mixer {
            clock,
            music: manager.add_sub_track(track()).ok()?,
            effects: manager.add_sub_track(track().sound_capacity(MOST_EFFECTS)).ok()?,
            _manager: manager,
            sounds: synth::Effects::read(),
            place: None,
            playing: Vec::new(),
            volumes: None,
            random: Seed::from(0).stream(0, "pitch"),
        })
    }

    /// How much sound the device has taken. It stops when the device has gone.
    pub fn played_ms(&self) -> u64 {
        self.clock.time().ticks
    }

    pub fn play(&mut self, audio: &Audio) {
        let volumes = [audio.music_percent, audio.effects_percent];
        if self.volumes.replace(volumes) != Some(volumes) {
            for (track, percent) in [&mut self.music, &mut self.effects].into_iter().zip(volumes) {
                // By the square, which the ear takes for even steps.
                track.set_volume(
                    Decibels((40.0 * (percent as f32 / 100.0).log10()).max(Decibels::SILENCE.0)),
                    Tween::default(),
                );
            }
        }
        let fade = Tween { duration: CROSS_FADE, ..Tween::default() };
        if self.place.replace(audio.place) != Some(audio.place) {
            self.playing.drain(..).for_each(|mut old| old.stop(fade));
            for piece in [synth::music(audio.place), synth::soundscape(audio.place)] {
                let stream = StreamingSoundData::from_decoder(Endless(piece.blocks()));
                self.playing.extend(self.music.play(stream.fade_in_tween(fade)).ok());
            }
        }
        for (_, &id) in
            audio.cues.iter().enumerate().filter(|(index, id)| !audio.cues[..*index].contains(id))
        {
            let effect = StaticSoundData {
                sample_rate: synth::SAMPLE_RATE,
                frames: for_kira(self.sounds.render(id)).collect(),
                settings: Default::default(),
                slice: None,
            };
            let pitch = 1.0 + self.random.random_range(-PITCH_SPREAD..PITCH_SPREAD);
            // When the track is full, the effect is dropped.
            let _ = self.effects.play(effect.playback_rate(pitch));
        }
    }
}

fn for_kira(frames: Vec<synth::Frame>) -> impl Iterator<Item = kira::Frame> {
    frames.into_iter().map(|[left, right]| kira::Frame { left, right })
}

/// A piece's blocks. kira asks for them on a thread of its own, 0.7 s before they are heard.
struct Endless<Blocks>(Blocks);

impl<Blocks: Iterator<Item = Vec<synth::Frame>> + Send> Decoder for Endless<Blocks> {
    type Error = Infallible;

    fn sample_rate(&self) -> u32 {
        synth::SAMPLE_RATE
    }

    fn num_frames(&self) -> usize {
        usize::MAX
    }

    fn decode(&mut self) -> Result<Vec<kira::Frame>, Infallible> {
        Ok(for_kira(self.0.next().expect("a piece has no end")).collect())
    }

    /// kira seeks only to the start, before it begins.
    fn seek(&mut self, frame: usize) -> Result<usize, Infallible> {
        Ok(frame)
    }
}

#[cfg(test)]
mod tests {
    use kira::backend::Renderer;

    use super::*;
    use crate::content::SoundId;

    /// A device that hands its output to the test.
    struct Tap(Option<Renderer>);

    impl Backend for Tap {
        type Settings = ();
        type Error = ();

        fn setup((): (), _: usize) -> Result<(Tap, u32), ()> {
            Ok((Tap(None), 44_100))
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.0 = Some(renderer);
            Ok(())
        }
    }

    fn peak(mixer: &mut Mixer<Tap>, seconds: usize) -> f32 {
        let (renderer, mut samples) =
            (mixer._manager.backend_mut().0.as_mut().unwrap(), vec![0.0; 88_200 * seconds]);
        renderer.on_start_processing();
        renderer.process(&mut samples, 2);
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn music_is_heard_a_pile_of_effects_does_not_clip_and_zero_is_silent() {
        let mut mixer = Mixer::<Tap>::start().unwrap();
        let mut audio = Audio {
            cues: Vec::new(),
            place: crate::content::music!("town"),
            music_percent: 100,
            effects_percent: 100,
        };
        mixer.play(&audio);
        // It is silent until the other thread has made some.
        let mut loudest = 0.0_f32;
        while mixer.playing[0].position() < 4.0 {
            loudest = loudest.max(peak(&mut mixer, 1));
        }
        assert!(loudest > 0.05);
        audio.cues = "explosion slam hurt crit mace corpse_blast seal death spores slain hit"
            .split(' ')
            .map(|name| SoundId::find(name).unwrap())
            .collect();
        mixer.play(&audio);
        assert!((0.3..0.95).contains(&peak(&mut mixer, 2)));
        mixer.play(&Audio { music_percent: 0, effects_percent: 0, ..audio });
        peak(&mut mixer, 1);
        assert_eq!(peak(&mut mixer, 1), 0.0);
    }
}
