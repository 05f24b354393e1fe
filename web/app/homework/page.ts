// The pages under #/homework. Each screen is fetched when it is first shown.
import { html, render } from 'lit/html.js';
import { asLabError } from '../../engine/lab-error.js';
import { loadErrors } from '../../i18n/errors.js';
import { sharedEngine } from '../../lab/engine.js';
import type { Params } from '../../puzzles/scene.js';
import type { Page, PageContext } from '../pages/page.js';
import { type Desk, linkTo, type OpenScreen, problem, type Screen } from './desk.js';
import { homeworkText as text } from './text.js';

export { default as styles } from './homework.css';

const SCREENS = new Map<string, () => Promise<{ open: OpenScreen }>>([
  ['share', () => import('./share/screen.js')],
  ['print', () => import('./print/screen.js')],
  ['do', () => import('./pupil/screen.js')],
  ['mark', () => import('./mark/screen.js')],
  ['assign', () => import('./assignment/teacher.js')],
  ['exercise', () => import('./assignment/student.js')],
  ['programs', () => import('./programs/screen.js')],
]);
const setting = () => import('./set/screen.js');

const keyOf = (query: Params) => String(new URLSearchParams(Object.entries(query).sort()));

class HomeworkPage implements Page {
  #screen?: Screen;
  #query?: string;
  #leave = new AbortController();

  constructor(private readonly context: PageContext) {
    context.signal.addEventListener('abort', () => this.#leave.abort());
  }

  render(): void {
    if (keyOf(this.context.place.query) === this.#query) this.#draw();
    else void this.openScreen();
  }

  async openScreen(): Promise<void> {
    const { context } = this;
    const { path, query } = context.place;
    this.#query = keyOf(query);
    this.#leave.abort();
    this.#leave = new AbortController();
    const { signal } = this.#leave;
    context.setTitle(text.homework);
    const load = SCREENS.get(path[0]) ?? setting;
    const screen = await Promise.all([this.#desk(signal), load()])
      .then(([desk, { open }]) => open(desk, query))
      .catch((thrown) => this.#failure(thrown));
    if (signal.aborted) return;
    this.#screen = screen;
    this.#draw();
  }

  async #desk(signal: AbortSignal): Promise<Desk> {
    const { context } = this;
    const refresh = () => signal.aborted || this.#draw();
    return {
      context,
      signal,
      refresh,
      lab: (await sharedEngine('homework')).sceneLab({ signal }).homework,
      get view() {
        return { lang: context.lang, t: context.t.bind(context), step: 0, progress: 1, concealed: false };
      },
      setQuery: (query) => {
        if (signal.aborted) return;
        this.#query = keyOf(query);
        context.setQuery(query);
      },
      async attempt(action) {
        try {
          await action();
        } catch (thrown) {
          if (!signal.aborted) context.toast(asLabError(thrown).text);
        }
        refresh();
      },
    };
  }

  #failure(thrown: unknown): Screen {
    const { context } = this;
    return {
      render:
        () => html`<div class="narrow stack">${problem({ view: context }, asLabError(thrown, loadErrors.notLoaded).text)}
        <a class="button" href=${linkTo('')}>${context.t(text.startAgain)}</a></div>`,
    };
  }

  #draw(): void {
    render(html`<div class="homework">${this.#screen?.render()}</div>`, this.context.node);
  }
}

export async function open(context: PageContext): Promise<Page> {
  const page = new HomeworkPage(context);
  await page.openScreen();
  return page;
}
