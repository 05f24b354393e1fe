import '../element/index.js';
import { html, render } from 'lit/html.js';
import type { RingLabElement } from '../element/index.js';
import { appText } from '../i18n/app.js';
import { languageOf, type Phrase } from '../i18n/phrase.js';
import { PUZZLE_NAMES, puzzles } from '../puzzles/index.js';
import { followAddress } from './address.js';
import { Footer } from './footer.js';
import { type Preferences, readPreferences, remember } from './preferences.js';
import { Toast } from './toast.js';

const lab = document.querySelector('ring-lab') as RingLabElement;
const preferences = readPreferences();
/** Where the user was in each puzzle, so that looking at another loses nothing. */
const places = new Map<string, string>();
const t = (phrase: Phrase) => phrase[preferences.lang];
const toast = new Toast(document.querySelector('.toasts') as HTMLElement, t);
const footer = new Footer(document.querySelector('footer') as HTMLElement, t, toast);

async function openSaved(): Promise<void> {
  const saved = await import('./saved/dialog.js').catch(() => toast.show(appText.notLoaded));
  saved?.openSavedDialog(lab, t);
}

function choose(choice: Partial<Preferences>): void {
  Object.assign(preferences, choice);
  remember(choice);
  renderShell();
}

/** Setting the same value again would still draw the scene again. */
function setAttributes(element: Element, values: Record<string, string>): void {
  for (const [name, value] of Object.entries(values)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

function renderShell(): void {
  const { lang, theme } = preferences;
  const current = PUZZLE_NAMES.find((name) => name === lab.getAttribute('puzzle')) ?? PUZZLE_NAMES[0];
  setAttributes(document.documentElement, { lang: lang === 'zh' ? 'zh-Hans' : 'en', 'data-theme': theme });
  document.title = `${t(puzzles[current].title)} · ${t(appText.name)}`;
  setAttributes(lab, { ...preferences, panels: 'all' });

  const tab = (name: (typeof PUZZLE_NAMES)[number]) => html`<a href=${places.get(name) ?? `#/${name}`}
    aria-current=${name === current ? 'page' : 'false'}>${t(puzzles[name].title)}</a>`;
  render(
    html`<h1>${t(appText.name)}</h1>
      <nav aria-label=${t(appText.puzzles)}>${PUZZLE_NAMES.map(tab)}</nav>
      <div class="settings">
        <button type="button" aria-haspopup="dialog" aria-label=${t(appText.saved)} title=${t(appText.saved)} @click=${openSaved}>
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 3.5h12v17l-6-4.5-6 4.5z"/></svg><span class="wide">${t(appText.saved)}</span>
        </button>
        <button type="button" lang=${lang === 'zh' ? 'en' : 'zh-Hans'}
          @click=${() => choose({ lang: lang === 'zh' ? 'en' : 'zh' })}>${t(appText.otherLanguage)}</button>
        <button type="button" aria-label=${t(appText.dark)} title=${t(appText.dark)} aria-pressed=${theme === 'dark'}
          @click=${() => choose({ theme: theme === 'dark' ? 'light' : 'dark' })}>
          <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z"/></svg>
        </button>
      </div>`,
    document.querySelector('header') as HTMLElement,
  );
  footer.render();
  toast.render();
}

/** The element hears keys only while it has the focus. Here it is the whole page, so it gets the rest too. */
function forwardKey(event: KeyboardEvent): void {
  const free = event.target === document.body || (event.target as Element).matches('nav a');
  if (!free || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || lab.lastStep === 0) return;
  if (event.key === ' ') {
    event.preventDefault();
    if (lab.playing) lab.pause();
    else lab.play();
  } else if (event.key === 'ArrowLeft' || event.key === 'ArrowRight') {
    lab.pause();
    void lab.seek(lab.step + (event.key === 'ArrowLeft' ? -1 : 1));
  }
}

lab.addEventListener('change', ({ detail }) => places.set(lab.getAttribute('puzzle') ?? PUZZLE_NAMES[0], detail.link));
followAddress(lab, () => {
  // A link may name a language or a theme, which then holds for this visit.
  preferences.lang = languageOf(lab.getAttribute('lang')) ?? preferences.lang;
  const theme = lab.getAttribute('theme');
  if (theme === 'dark' || theme === 'light') preferences.theme = theme;
  renderShell();
});
addEventListener('keydown', forwardKey);
// The first scene gets the connection to itself.
void Promise.allSettled([lab.answer]).then(() => footer.goOffline());
