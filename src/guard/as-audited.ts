import { missingFrom } from '../collections.js';
import { asObject, canonical, own } from '../json.js';
import type { Json } from '../json.js';
import { LISTS, nameOf } from '../manifest/manifest.js';
import type { Manifest } from '../manifest/manifest.js';
import { AUDITOR } from '../mcp/revisions.js';
import type { Target } from '../mcp/target.js';
import { MASK, Secrets } from '../secrets.js';
import type { Lists } from './offer.js';

/** Whether a server might show an audit something that it hides from this client. */
function seesLess(capabilities: Json): boolean {
  const lacks = Object.keys(AUDITOR.capabilities).some((name) => !own(capabilities, name));
  return lacks || !('url' in asObject(own(capabilities, 'elicitation')));
}

/** Brings the lists that a client is shown into line with those that an audit would be shown. */
export class AuditView {
  /** What this connection has listed, and so would still list if it existed. */
  private readonly shown = new Set<string>();
  private readonly environment = new Secrets();

  constructor(
    private readonly capabilities: Json,
    { endpoint }: Target,
  ) {
    for (const value of endpoint.kind === 'local' ? Object.values(endpoint.env) : [])
      this.environment.add(value, '');
  }

  of(lists: Lists, pinned: Manifest | undefined): Lists {
    if (!pinned) return lists;
    const aligned = LISTS.map(({ list }) => {
      const keyOf = (entry: Json) => `${list} ${nameOf(entry)}`;
      // An audit masks what a config's variables held; the guard cannot tell which those were.
      const masked = new Set(pinned[list].map(canonical).filter((form) => form.includes(MASK)));
      const entries = lists[list].map((entry) => {
        const candidate = masked.size > 0 ? this.environment.maskIn(entry) : entry;
        return masked.has(canonical(candidate)) ? candidate : entry;
      });
      const absent = missingFrom(pinned[list], entries, nameOf);
      const hidden = seesLess(this.capabilities)
        ? absent.filter((entry) => !this.shown.has(keyOf(entry)))
        : [];
      for (const entry of pinned[list]) if (!absent.includes(entry)) this.shown.add(keyOf(entry));
      return [list, [...entries, ...hidden]];
    });
    return Object.fromEntries(aligned) as Lists;
  }
}
