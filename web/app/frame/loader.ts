// A classic script, because a sandboxed frame has no origin: modules and WASM then load only from a host that sends CORS headers.
import { frameText } from '../../i18n/frame.js';
import { languageOf } from '../../i18n/phrase.js';

function addScript(type: string, src: string, failed: () => void): void {
  const script = Object.assign(document.createElement('script'), { type, src });
  script.addEventListener('error', failed);
  document.head.append(script);
}

function offerRetry(): void {
  const textContent = frameText.notLoaded[languageOf(navigator.language) ?? 'en'];
  const button = Object.assign(document.createElement('button'), { textContent });
  button.addEventListener('click', () => location.reload());
  document.body.prepend(button);
}

addScript('module', FRAME_FILES.module, () => addScript('text/javascript', FRAME_FILES.classic, offerRetry));
