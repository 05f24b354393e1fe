// Clang and LLD. This worker outlives the programs that it compiles, and never runs one.
import { gunzip, type Pack, type Refusal } from '../../../sandbox/protocol.js';
import { serve } from '../../../sandbox/worker/serve.js';
import type { CompilerCalls } from '../../compiler.js';
import { BACK, DEBUG, FRONT, linkFlags, TO_IR } from '../flags.mjs';
import { instrumented } from '../instrument/index.js';
import type { Built, NativeUnit } from '../protocol.js';
import { withFittingFormats } from './formats.js';
import { Llvm } from './llvm.mjs';
import { refusalIn, warningsIn } from './messages.js';

const PRECOMPILED = ['-include-pch', 'library.pch', '-fno-validate-pch'];

const COMMON_HEADERS = ['stdlib', 'time', 'unistd'].flatMap((name) => ['-include', `${name}.h`]);
const SHALLOW = ['-ftemplate-depth=64', '-fconstexpr-depth=64'];

/** What only C++ needs. It is unpacked for the first such program, or at the start if the pack is for C++. */
const FOR_CPP = ['cpp.tar', 'library.pch'];

let llvm: Llvm;
let files: Pack;
const unpacked = new Set<string>();

async function unpack(names: string[], ready?: Promise<unknown>): Promise<void> {
  const unpackOne = async (name: string) => {
    const bytes = new Uint8Array(await gunzip(files[name]).arrayBuffer());
    await ready;
    if (name.endsWith('.tar')) llvm.install(bytes);
    else llvm.add(name.endsWith('.json') ? JSON.parse(new TextDecoder().decode(bytes)) : { [name]: bytes });
    unpacked.add(name);
  };
  await Promise.all([ready, ...names.filter((name) => name in files && !unpacked.has(name)).map(unpackOne)]);
}

async function startLlvm(): Promise<void> {
  llvm ??= new Llvm(await WebAssembly.compileStreaming(gunzip(files['llvm.core.wasm'], 'application/wasm')));
}

function start(pack: Pack): Promise<void> {
  files = pack;
  const names = Object.keys(pack).filter((name) => name.endsWith('.o'));
  return unpack([...names, 'headers.json', 'c.tar', ...('library.pch' in pack ? FOR_CPP : [])], startLlvm());
}

/** The source as IR, with formats that fit their values. */
async function read({ language, before = '', source, after = '', hasCatch, traced }: NativeUnit, flags: string[]) {
  const name = `main.${language}`;
  const prelude = language === 'cpp' && unpacked.has('library.pch') ? PRECOMPILED : ['-include', 'compat.h'];
  const command = [
    ...FRONT[language],
    ...TO_IR,
    traced ? DEBUG.variables : DEBUG.lines,
    ...prelude,
    ...(hasCatch ? [] : ['-fignore-exceptions']),
    ...flags,
    name,
  ];
  const translate = (text: string) => {
    llvm.add({ [name]: text });
    return llvm.run(command);
  };
  const driver = (code: string) => (code ? `\n#line 1 "driver"\n${code}` : '');
  const lead = `${driver(before)}\n#line 1 "${name}"\n`;
  const whole = lead + source + driver(after);
  const first = await translate(whole);
  const fitted = first.made ? withFittingFormats(whole, first.printed) : whole;
  return { ...(fitted === whole ? first : await translate(fitted)), source: fitted.slice(lead.length) };
}

async function build(unit: NativeUnit, flags: string[] = []): Promise<Built | Refusal> {
  const { made, printed, source } = await read(unit, flags);
  if (!made) return refusalIn(printed);
  const hasCatch = unit.language === 'cpp' && !!unit.hasCatch;
  const program = instrumented(new TextDecoder().decode(made), hasCatch, unit.traced && { ...unit.traced, source });
  if ('errors' in program) return program;

  llvm.add({ 'main.ll': program.ir });
  const object = await llvm.run([...BACK, 'main.ll']);
  if (!object.made) return { errors: object.printed, cause: 'unsupported' };
  llvm.add({ 'main.o': object.made });
  const linked = await llvm.run(linkFlags(unit.language, program.largeArrayBytes));
  if (!linked.made) return refusalIn(linked.printed);
  if (!linked.printed.includes('signature mismatch'))
    return { wasm: linked.made, description: program.description, warnings: warningsIn(printed) };
  // A PC forgives calling `time` without its header. WebAssembly must know what a function takes and returns.
  return flags.length === 0 ? build(unit, COMMON_HEADERS) : { errors: linked.printed, cause: 'unsupported' };
}

/** A template with no end can fill the compiler's own stack before it reaches the usual limit. A lower one names it. */
async function compile(unit: NativeUnit): Promise<Built | Refusal> {
  if (unit.language === 'cpp') await unpack(FOR_CPP);
  try {
    return await build(unit);
  } catch (error) {
    const { made, printed } = await read(unit, SHALLOW);
    if (made) throw error;
    return refusalIn(printed);
  }
}

serve<CompilerCalls<NativeUnit, Built>>({ start, compile });
