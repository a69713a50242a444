//! Mixes music and effects for one sound device, through kira.

use std::{
    collections::BTreeMap,
    thread::{self, JoinHandle},
    time::Duration,
};

use kira::{
    AudioManager, AudioManagerSettings, Decibels, Tween,
    backend::Backend,
    clock::{ClockHandle, ClockSpeed},
    effect::compressor::CompressorBuilder,
    sound::static_sound::{StaticSoundData, StaticSoundHandle},
    track::{MainTrackBuilder, TrackBuilder, TrackHandle},
};
use rand::RngExt;

use super::{Audio, synth};
use crate::{
    base::{Seed, Stream},
    content::{MusicId, SoundId},
};

const CROSS_FADE: Duration = Duration::from_millis(1500);
const PITCH_SPREAD: f64 = 0.05;
/// More effects than this at once add nothing but loudness.
const MOST_EFFECTS: usize = 14;

/// A place's music and soundscape.
type Loops = [StaticSoundData; 2];

pub(super) struct Mixer<B: Backend> {
    _manager: AudioManager<B>,
    clock: ClockHandle,
    music: TrackHandle,
    effects: TrackHandle,
    sounds: BTreeMap<SoundId, StaticSoundData>,
    place: Option<MusicId>,
    /// Loops take a moment to synthesise, so that is done apart from the effects, and not kept.
    coming: Option<JoinHandle<Loops>>,
    playing: Vec<StaticSoundHandle>,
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
        Some(Mixer {
            clock,
            music: manager.add_sub_track(TrackBuilder::new()).ok()?,
            effects: manager
                .add_sub_track(TrackBuilder::new().sound_capacity(MOST_EFFECTS))
                .ok()?,
            _manager: manager,
            sounds: synth::effects().into_iter().map(|(id, frames)| (id, sound(frames))).collect(),
            place: None,
            coming: None,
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
        if let place = audio.place
            && self.place.replace(place) != Some(place)
        {
            self.coming = Some(thread::spawn(move || {
                [synth::music(place), synth::soundscape(place)].map(sound)
            }));
        }
        if let Some(Ok(loops)) =
            self.coming.take_if(|thread| thread.is_finished()).map(JoinHandle::join)
        {
            self.playing.drain(..).for_each(|mut old| old.stop(fade));
            self.playing.extend(
                loops.into_iter().filter_map(|new| {
                    self.music.play(new.loop_region(..).fade_in_tween(fade)).ok()
                }),
            );
        }
        for (_, id) in
            audio.cues.iter().enumerate().filter(|(index, id)| !audio.cues[..*index].contains(id))
        {
            if let Some(effect) = self.sounds.get(id) {
                // When the track is full, the effect is dropped.
                let _ =
                    self.effects.play(effect.playback_rate(
                        1.0 + self.random.random_range(-PITCH_SPREAD..PITCH_SPREAD),
                    ));
            }
        }
    }
}

fn sound(frames: Vec<synth::Frame>) -> StaticSoundData {
    let frames = frames.into_iter().map(|[left, right]| kira::Frame { left, right }).collect();
    StaticSoundData {
        sample_rate: synth::SAMPLE_RATE,
        frames,
        settings: Default::default(),
        slice: None,
    }
}

#[cfg(test)]
mod tests {
    use kira::backend::Renderer;

    use super::*;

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
        while mixer.playing.is_empty() {
            mixer.play(&audio);
            thread::sleep(Duration::from_millis(10));
        }
        assert!(peak(&mut mixer, 4) > 0.05);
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
