/**
 * Runs a command-line script. A failure prints its message alone, since the cause is a program's, not this code's.
 * @type {(main: () => unknown) => Promise<void>}
 */
export async function script(main) {
  try {
    await main();
  } catch (error) {
    console.error(`\n${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}

/**
 * Runs the steps named on the command line, or all of them. A failed step does not hide those after it.
 * @type {(steps: Record<string, () => unknown>, chosen?: string[]) => Promise<void>}
 */
export async function runSteps(steps, chosen = process.argv.slice(2)) {
  const names = Object.keys(steps);
  const unknown = chosen.find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no step '${unknown}'. Choose from: ${names.join(', ')}.`);
  const failed = [];
  for (const name of chosen.length > 0 ? chosen : names) {
    console.log(`\n== ${name}`);
    try {
      await steps[name]();
    } catch (error) {
      console.error(error instanceof Error ? error.message : error);
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new Error(`Failed: ${failed.join(', ')}.`);
}
