import { createTar, parseTar } from 'nanotar';
import { FRONT, PLAIN, RUNTIME, STACK_BYTES } from './flags.mjs';

const CLANG = '@yowasp/clang';
/** What each language needs of Clang's resources. The rest is for other processors. */
const RESOURCES = {
  c: /^include\/(wasm32-wasip1\/|(__float|_*std)\w+\.h|(float|inttypes|iso646|limits|tgmath|unwind)\.h)|\/(crt1-command\.o|libc(-printscan-long-double|lang_rt\.builtins)?\.a)$/,
  cpp: /^include\/c\+\+\/|\/libc\+\+(abi)?\.a$/,
};
/** What these are included for is in compat.h. */
const EMPTY_HEADERS = ['conio.h', 'pch.h', 'tchar.h', 'process.h', 'io.h', 'dos.h', 'ext/pb_ds/tree_policy.hpp'];
const INCLUDES = {
  'stdafx.h': '#include <stdio.h>\n',
  'StdAfx.h': '#include <stdio.h>\n',
  'Windows.h': '#include <windows.h>\n',
  'iostream.h': '#include <iostream>\nusing namespace std;\n',
  'iomanip.h': '#include <iomanip>\nusing namespace std;\n',
  ...Object.fromEntries(EMPTY_HEADERS.map((name) => [name, ''])),
};

/** @type {import('../../../../scripts/packs/recipes.mjs').PackMaker} */
export default ({ copies, sourcesIn, versionOf, worker }) => {
  const { 'llvm.core.wasm': core, 'llvm-resources.tar': resources } = copies(CLANG, [
    'gen/llvm.core.wasm',
    'gen/llvm-resources.tar',
  ]);
  /** @param {RegExp} wanted */
  const resourcesFor = (wanted) => ({
    key: resources.key + wanted,
    make: async () =>
      createTar(
        parseTar(await resources.make())
          .filter(({ name, type }) => type === 'file' && wanted.test(name))
          .map(({ name, data }) => ({ name, data })),
        { attrs: { mtime: 0 } },
      ),
  });
  const start = async () => {
    const { Llvm } = await import('./compiler/llvm.mjs');
    const llvm = new Llvm(await WebAssembly.compile(/** @type {BufferSource} */ (await core.make())));
    llvm.install(await resources.make());
    return llvm;
  };
  /** @type {ReturnType<typeof start> | undefined} */
  let started;
  /** @param {string[]} command @param {Record<string, string>} files */
  const compiled = (command, files) => ({
    key: JSON.stringify([versionOf(CLANG), command, files]),
    async make() {
      started ??= start();
      const llvm = await started;
      llvm.add(files);
      const { made, printed } = await llvm.run(command);
      if (!made) throw new Error(printed);
      return made;
    },
  });

  const runtime = sourcesIn('runtime');
  const objects = /** @type {const} */ (['c', 'cpp']).flatMap((language) =>
    RUNTIME[language].map((name) => {
      const command = [...PLAIN[language], '-O2', `-DSHADOW_OFFSET=${STACK_BYTES}`, '-emit-obj', `runtime/${name}`];
      const files = [`runtime/${name}`, 'runtime/runner.h'].map((path) => [path, runtime[path]]);
      return [`${name}.o`, compiled(command, Object.fromEntries(files))];
    }),
  );
  const headers = {
    ...Object.fromEntries(Object.entries(INCLUDES).map(([name, text]) => [`include/${name}`, text])),
    ...sourcesIn('include'),
  };
  const c = {
    'headers.json': { key: JSON.stringify(headers), make: () => Buffer.from(JSON.stringify(headers)) },
    'compiler.js': worker('compiler/worker.ts'),
    'runner.js': worker('runtime/worker.ts'),
    ...Object.fromEntries(objects),
    'llvm.core.wasm': core,
    'c.tar': resourcesFor(RESOURCES.c),
    // C that only compiles as C++ needs it too.
    'cpp.tar': resourcesFor(RESOURCES.cpp),
  };
  const precompile = ['-emit-pch', '-fpch-instantiate-templates', '-x', 'c++-header', 'include/bits/stdc++.h'];
  return {
    packs: { c, cpp: { ...c, 'library.pch': compiled([...FRONT.cpp, ...precompile], headers) } },
    licences: [
      'Clang, LLD, libc++ and compiler-rt: Apache License 2.0 with LLVM Exceptions, https://github.com/llvm/llvm-project',
      `${CLANG} ${versionOf(CLANG)}: Apache License 2.0 and ISC, https://github.com/YoWASP/clang`,
      'wasi-libc: Apache License 2.0 and MIT, https://github.com/WebAssembly/wasi-libc',
      'browser_wasi_shim: MIT or Apache License 2.0, https://github.com/bjorn3/browser_wasi_shim',
      'nanotar: MIT, https://github.com/unjs/nanotar',
    ],
  };
};
