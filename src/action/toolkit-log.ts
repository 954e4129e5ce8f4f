import { AsyncLocalStorage } from 'node:async_hooks';

const complaints = new AsyncLocalStorage<string[]>();
let isInstalled = false;

/**
 * Runs a call of `@actions/cache` and collects its complaints. It returns the same for a miss and
 * for an outage, and tells them apart only in what it logs. Those lines would also use up the
 * step's ten annotations.
 */
export async function withComplaints<T>(
  call: () => Promise<T>,
): Promise<{ result: T; complaint?: string }> {
  if (!isInstalled) install();
  const heard: string[] = [];
  const result = await complaints.run(heard, call);
  return { result, complaint: heard.at(-1) };
}

function install(): void {
  isInstalled = true;
  const write = process.stdout.write.bind(process.stdout) as (...args: unknown[]) => boolean;
  process.stdout.write = (chunk: unknown, ...rest: unknown[]) => {
    const heard = complaints.getStore();
    const [, complaint] =
      /^(?:::(?:warning|error)::)?Failed to (?:restore|save): (.*)/.exec(String(chunk)) ?? [];
    if (!heard || complaint === undefined) return write(chunk, ...rest);
    heard.push(complaint);
    return true;
  };
}
