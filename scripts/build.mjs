import { buildAll } from './build/all.mjs';
import { main } from './toolchain/shell.mjs';

await main(buildAll);
