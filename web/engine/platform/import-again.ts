type Spare = { default: (() => Promise<unknown>)[] };

let hasFailed = false;
let spareFailures = 0;

async function importSpare(index: number): Promise<unknown> {
  try {
    const spare: Spare = await import(`${new URL(SPARE_FILE, import.meta.url)}?try=${spareFailures}`);
    return await spare.default[index]();
  } catch (thrown) {
    spareFailures++;
    throw thrown;
  }
}

/**
 * The build wraps every lazy import in this. Chromium never fetches a module again once it has failed, and a new address
 * for one chunk would not help with the chunks that it imports. So later tries turn to a spare file that imports nothing.
 */
export async function importAgain(load: () => Promise<unknown>, index: number): Promise<unknown> {
  const isLaterTry = hasFailed;
  try {
    return await load();
  } catch (thrown) {
    hasFailed = true;
    if (!isLaterTry) throw thrown;
    return importSpare(index);
  }
}
