"""The client's audio code, run in the browser that it ships to."""

import numpy as np

RESAMPLE = """async ({ samples, rate, block }) => {
    const { Resampler } = await import("/js/audio/resampler.js");
    const resampler = new Resampler(rate, 16000);
    const output = [];
    for (let at = 0; at < samples.length; at += block) {
        output.push(...resampler.push(Float32Array.from(samples.slice(at, at + block))));
    }
    return output;
}"""

PLAYBACK = """async () => {
    const { openSound } = await import("/js/audio/sound.js");
    const { speaker } = await openSound(new AbortController().signal);
    const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const tone = (seconds) =>
        Int16Array.from({ length: 24000 * seconds }, (_, i) => 9000 * Math.sin(i / 9)).buffer;
    const events = [];
    speaker.expect(24000);

    speaker.play(tone(20));
    speaker.whenPlayed(() => events.push("cleared line played"));
    while (speaker.level.read() < 0.5) await sleep(10);
    events.push("sound");
    speaker.pause();
    while (speaker.level.read() > 0) await sleep(10);
    events.push("silence");

    speaker.clear();
    speaker.pause();
    speaker.play(tone(0.05));
    const played = new Promise((resolve) => speaker.whenPlayed(resolve));
    played.then(() => events.push("played"));
    await sleep(400);
    events.push("resume");
    speaker.resume();
    await played;
    return events;
}"""


def tone(hertz, rate, samples):
    return np.sin(2 * np.pi * hertz * np.arange(samples) / rate)


def test_any_rate_becomes_16_khz_with_speech_kept_and_nothing_folded_into_it(visit):
    page = visit()

    def resampled(hertz, rate, block):
        samples = tone(hertz, rate, rate // 20).tolist()
        return np.array(page.evaluate(RESAMPLE, {"samples": samples, "rate": rate, "block": block}))

    settled = slice(200, None)
    for rate, block in [(8000, 128), (16000, 1), (44100, 128), (48000, 777), (96000, 128)]:
        speech = resampled(3000, rate, block)
        assert 720 < len(speech) <= 800
        assert np.abs(speech - tone(3000, 16000, len(speech)))[settled].max() < 0.02
        if rate > 16000:
            assert np.abs(resampled(8500, rate, block))[settled].max() < 0.002


def test_a_line_counts_as_played_only_once_it_was_heard(visit):
    assert visit().evaluate(PLAYBACK) == ["sound", "silence", "resume", "played"]
