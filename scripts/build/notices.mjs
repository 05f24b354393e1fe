import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { emscripten } from '../toolchain/emscripten.mjs';
import { root, Stop } from '../toolchain/shell.mjs';
import { readSource } from './files.mjs';

const COMPILED_IN = `The WebAssembly file also holds compiled parts of Boost (Boost Software License 1.0) and of LLVM's
libc++, libc++abi and compiler-rt (Apache License 2.0 with LLVM Exceptions). Neither licence asks for a notice in compiled form.`;

/** @param {string} folder @returns {[string, string]} */
function packageLicence(folder) {
  const { name, version, license, author } = JSON.parse(readSource(`${folder}/package.json`));
  const file = readdirSync(join(root, folder)).find((each) => /^licen[cs]e/i.test(each));
  if (!file && !license) throw new Stop(`${name} would be shipped, but states no licence.`);
  return [
    `${name} ${version}`,
    file ? readSource(`${folder}/${file}`) : `${license} licence, by ${author?.name ?? author}.`,
  ];
}

/** The licences of everything that is shipped. @param {string[]} sources the files that were bundled */
export async function notices(sources) {
  const packages = new Set(sources.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
  const { folder } = await emscripten();
  const runtime = Object.entries({ Emscripten: 'LICENSE', musl: 'system/lib/libc/musl/COPYRIGHT' }).map(
    ([name, file]) => {
      const path = join(folder, file);
      return [name, existsSync(path) ? readFileSync(path, 'utf8') : `MIT licence, by the authors of ${name}.`];
    },
  );
  const sections = [
    ['Ring Lab', readSource('LICENSE')],
    ...[...packages].sort().map(packageLicence),
    ...runtime,
    ['Boost and LLVM', COMPILED_IN],
  ];
  return sections.map(([title, text]) => `${title}\n${'='.repeat(title.length)}\n\n${text.trim()}\n`).join('\n\n');
}
