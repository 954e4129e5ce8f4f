import { remember } from '../collections.js';
import { Limiter } from '../limiter.js';
import type { Target } from './target.js';

const AT_ONCE = { all: 128, anOrigin: 4, local: 4 };

/** Reads many servers at once, and few at any one origin. */
export class ReadPool {
  private readonly all = new Limiter(AT_ONCE.all);
  private readonly origins = new Map<string, Limiter>();

  run<T>({ endpoint }: Target, read: () => Promise<T>): Promise<T> {
    const [origin, most] =
      endpoint.kind === 'remote'
        ? [new URL(endpoint.url).origin, AT_ONCE.anOrigin]
        : ['', AT_ONCE.local];
    return remember(this.origins, origin, () => new Limiter(most)).run(() => this.all.run(read));
  }
}
