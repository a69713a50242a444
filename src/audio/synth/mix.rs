//! Sums and levels of samples.

use super::Frame;

pub(super) fn add<'a>(
    sums: impl IntoIterator<Item = &'a mut Frame>,
    sound: &[Frame],
    gains: Frame,
) {
    for (sum, frame) in sums.into_iter().zip(sound) {
        *sum = [sum[0] + frame[0] * gains[0], sum[1] + frame[1] * gains[1]];
    }
}

pub(super) fn peak_of(samples: &[f32]) -> f32 {
    // Never zero, so that silence can be divided by it. Magnitudes sort as their bits do, and
    // comparing bits is far quicker.
    f32::from_bits(samples.iter().map(|sample| sample.abs().to_bits()).max().unwrap_or(0)).max(1e-9)
}

pub(super) fn normalise(frames: &mut [Frame], peak: f32) {
    let gain = peak / peak_of(frames.as_flattened());
    frames.as_flattened_mut().iter_mut().for_each(|sample| *sample *= gain);
}
