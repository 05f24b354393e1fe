#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { invalid, LabError } from '../../web/engine/lab-error.js';
import { commandText } from '../../web/i18n/command.js';
import { copySite } from './copy.js';
import { judgeBalls, judgeFox } from './judge.js';
import { serve } from './serve.js';
import { t } from './terminal.js';

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  port: { type: 'string' },
  scoring: { type: 'string' },
  survivor: { type: 'boolean' },
  start: { type: 'string' },
} as const;

async function run(args: string[]): Promise<void> {
  const misuse = invalid(undefined, commandText.usage(args.join(' ')));
  const parse = () => {
    try {
      return parseArgs({ args, options: OPTIONS, allowPositionals: true });
    } catch {
      throw misuse;
    }
  };
  const { values, positionals } = parse();
  const [command, subject] = positionals;
  const takes = (words: number, ...options: string[]) =>
    positionals.length === words && Object.keys(values).every((name) => options.includes(name));

  if (values.help || command === 'help') return console.log(t(commandText.help));
  if (values.version) return console.log(PACKAGE_VERSION);
  if (takes(0, 'port')) return serve(values.port);
  if (command === 'copy' && subject && takes(2)) return copySite(subject);
  if (command === 'judge' && subject === 'balls' && takes(2, 'scoring')) return judgeBalls(values);
  if (command === 'judge' && subject === 'fox' && takes(2, 'survivor', 'start')) return judgeFox(values);
  throw misuse;
}

// A reader such as `head` may stop listening.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

await run(process.argv.slice(2)).catch((error: Error) => {
  console.error(error instanceof LabError ? t(error.text) : error.message);
  process.exitCode = 1;
});
