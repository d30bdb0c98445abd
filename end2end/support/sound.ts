import type { Page } from "@playwright/test";

interface Played {
  buffer: AudioBuffer;
  /** Seconds of game time, which the test's clock can hold. */
  at: number;
  gain: number;
}

declare global {
  interface Window {
    played: Played[];
  }
}

/** Notes every sound that is started, at the loudness that the volume setting gives it. */
export async function listen(page: Page, volume: number, music = false): Promise<void> {
  await page.addInitScript(
    (settings) => {
      localStorage.setItem("tablegame.settings", JSON.stringify(settings));
      window.played = [];
      const sources = AudioBufferSourceNode.prototype;
      sources.connect = function (this: AudioBufferSourceNode, to: GainNode) {
        if (this.context instanceof AudioContext && this.buffer) {
          window.played.push({
            buffer: this.buffer,
            at: performance.now() / 1000,
            gain: to.gain.value,
          });
        }
        return Reflect.apply<AudioNode, [GainNode], AudioNode>(
          Reflect.get(AudioNode.prototype, "connect") as never,
          this,
          [to],
        );
      } as typeof sources.connect;
    },
    { format: 1, volume, music },
  );
}

/** Renders each distinct sound alone, and all of them as they overlapped; gives their peaks. */
export function render(page: Page) {
  return page.evaluate(async () => {
    const peakOf = async (sounds: Played[]) => {
      const start = Math.min(...sounds.map(({ at }) => at));
      const end = Math.max(...sounds.map(({ at, buffer }) => at + buffer.duration));
      const context = new OfflineAudioContext(1, Math.ceil((end - start) * 44_100), 44_100);
      for (const { buffer, at, gain } of sounds) {
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(new GainNode(context, { gain })).connect(context.destination);
        source.start(at - start);
      }
      const samples = (await context.startRendering()).getChannelData(0);
      return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    };
    const distinct = [...new Map(window.played.map((sound) => [sound.buffer, sound])).values()];
    const alone = await Promise.all(distinct.map((sound) => peakOf([sound])));
    return { alone, together: await peakOf(window.played) };
  });
}
