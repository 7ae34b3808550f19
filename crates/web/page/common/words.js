// The page's messages, which come from ../../locales, and its figures in words.

/** @type {Vocabulary} */
let vocabulary = { locale: "en", words: {} };

/** @type {(chosen: Vocabulary) => void} */
export function speak(chosen) {
  vocabulary = chosen;
  document.documentElement.lang = chosen.locale;
}

/** @type {() => string} */
export const locale = () => vocabulary.locale;

/** @type {(id: string, values?: Record<string, string | number>) => string} */
export function say(id, values = {}) {
  const message = vocabulary.words[id];
  if (message === undefined) throw new Error(`there is no message ${id}`);
  return message.replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/** @type {(share: number) => string} */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** `0:07`, `12:30` or `1:05:00`. @type {(seconds: number) => string} */
export function clockTime(seconds) {
  const whole = Math.ceil(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, whole % 60] : [minutes, whole % 60];
  return parts.map((part, place) => String(part).padStart(place > 0 ? 2 : 1, "0")).join(":");
}

/** @type {(seconds: number) => string} */
export const duration = (seconds) =>
  seconds < 60 ? say("seconds", { seconds: Math.round(10 * seconds) / 10 }) : clockTime(seconds);
