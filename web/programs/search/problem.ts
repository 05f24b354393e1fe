// A problem as the search needs it: its inputs, each with its numbers and its answer.
import type { Description, Quantity } from '../../engine/problems/description.js';
import type { SceneLab } from '../../engine/scene-lab.js';

export type Numbers = Record<string, number | number[]>;

export interface TestInput {
  /** In the problem's own layout. */
  text: string;
  expected: string;
  /** The first few, where there are many. */
  cases: { numbers: Numbers; items: string[] }[];
  /** The largest value of each number that is read. */
  sizes: Record<string, number>;
}

const KEPT_CASES = 20;

export const integersIn = (text: string): string[] => text.match(/-?\d+/g) ?? [];

/** Roughly what a plain simulation costs. */
export const costOf = ({ sizes, cases }: TestInput) =>
  Object.values(sizes).reduce((product, size) => product * Math.max(1, size), cases.length);

/** One at a time: calls that queue up would each be given a worker. */
export async function mapInTurn<Item, Made>(items: Item[], make: (item: Item) => Promise<Made>): Promise<Made[]> {
  const made: Made[] = [];
  for (const item of items) made.push(await make(item));
  return made;
}

export class Problem {
  static async of(lab: SceneLab, problem: string, signal?: AbortSignal): Promise<Problem> {
    return new Problem(lab, await lab.problems.describe({ problem }, { signal }), signal);
  }

  readonly #inputs = new Map<string, TestInput>();

  private constructor(
    readonly lab: SceneLab,
    readonly description: Description,
    private readonly signal?: AbortSignal,
  ) {}

  get id(): string {
    return this.description.problem;
  }

  /** The names of one case, in the order read. */
  get fields(): string[] {
    return this.description.form.lines.flat();
  }

  /** Those of them that a test can choose. A list of the seats' own numbers says no more than n. */
  get read(): string[] {
    const isSizeFree = this.description.form.variables.some(({ name }) => name === 'n');
    return [...new Set(this.fields.map((name) => (name === 'seats' && isSizeFree ? 'n' : name)))];
  }

  /** The number by which a program's reach is told. */
  get size(): Quantity | undefined {
    const { variables, lists } = this.description.form;
    return lists.find(({ name }) => name === 'piles') ?? variables[0];
  }

  get isRingHomework(): boolean {
    return this.description.isHomework && this.description.task?.family === 'ring';
  }

  get hasOneCase(): boolean {
    return ['single', 'call'].includes(this.description.form.frame);
  }

  get callOptions() {
    return { signal: this.signal, onProgress() {} };
  }

  async input(text: string): Promise<TestInput> {
    return (await this.inputs([text]))[0];
  }

  /** Those that are new are solved in one call. */
  async inputs(texts: string[]): Promise<TestInput[]> {
    const inputs = [...new Set(texts)].filter((text) => !this.#inputs.has(text));
    const asked = { problem: this.id, inputs, count: KEPT_CASES };
    const solved = inputs.length > 0 ? await this.lab.problems.tests(asked, this.callOptions) : [];
    for (const [at, { expected, cases }] of solved.entries()) {
      const sizeOf = (name: string) =>
        cases.flatMap(({ numbers }) => numbers[name]).reduce((most, value) => Math.max(most, Math.abs(value)), 0);
      const sizes = Object.fromEntries(this.read.map((name) => [name, sizeOf(name)]));
      this.#inputs.set(inputs[at], { text: inputs[at], expected, cases, sizes });
    }
    return texts.map((text) => this.#inputs.get(text) as TestInput);
  }

  /** Undefined where the numbers are outside the problem. */
  async write(...cases: Numbers[]): Promise<TestInput | undefined> {
    const written = await this.lab.problems.write({ problem: this.id, cases }, this.callOptions);
    return written.input === undefined ? undefined : this.input(written.input);
  }

  /** The same cases with their numbers changed, if those are still within the problem. */
  changed(cases: TestInput['cases'], change: (value: Numbers[string], name: string) => Numbers[string]) {
    return this.write(
      ...cases.map(({ numbers }) => Object.fromEntries(this.read.map((name) => [name, change(numbers[name], name)]))),
    );
  }

  generate(stage: 'small' | 'edges' | 'random' | 'full', seed = 1n): Promise<string[]> {
    return this.lab.problems.generate({ problem: this.id, stage, seed }, this.callOptions);
  }

  shrink({ text }: TestInput, cut: number) {
    return this.lab.problems.shrink({ problem: this.id, input: text, cut }, this.callOptions);
  }
}
