// A stand-in for the device's voices, which a test machine does not have.
import type { Page } from "@playwright/test";

declare global {
  interface Window {
    spoken?: { text: string; voice: { name: string } }[];
  }
}

export interface FakeVoice {
  name: string;
  lang: string;
  localService: boolean;
}

export const CLOUD_VOICES: FakeVoice[] = [
  { name: "cloud", lang: "ko-KR", localService: false },
  { name: "cloud", lang: "en-US", localService: false },
];

const ALL_VOICES = [
  ...CLOUD_VOICES,
  { name: "korean", lang: "ko-KR", localService: true },
  { name: "english", lang: "en-GB", localService: true },
];

export async function installVoices(page: Page, voices = ALL_VOICES): Promise<void> {
  await page.addInitScript((voices) => {
    window.spoken = [];
    const speechSynthesis = {
      getVoices: () => voices,
      speak: (utterance: never) => window.spoken?.push(utterance),
      cancel: () => undefined,
    };
    function SpeechSynthesisUtterance(this: { text: string }, text: string) {
      this.text = text;
    }
    for (const [name, value] of Object.entries({ speechSynthesis, SpeechSynthesisUtterance }))
      Object.defineProperty(window, name, { value });
  }, voices);
}

/** What this page has said, as in "korean: 하늘이 차례예요". */
export function spoken(page: Page): Promise<string[]> {
  return page.evaluate(
    () => window.spoken?.map(({ text, voice }) => `${voice.name}: ${text}`) ?? [],
  );
}
