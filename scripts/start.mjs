// npm start [-- --port 8000]: installs what is missing, builds, and serves dist/ as `npx ring-lab` does.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildAll } from './build/all.mjs';
import { main, root } from './toolchain/shell.mjs';

await main(async () => {
  await buildAll();
  await import(pathToFileURL(join(root, 'dist', 'node', 'command.js')).href);
});
