import { homedir } from 'node:os';
import { basename, delimiter, dirname, sep } from 'node:path';
import { sha256 } from '../hash.js';
import { looksRandom, MASK, soundsSecret } from '../secrets.js';
import type { Secrets } from '../secrets.js';
import type { LocalEndpoint, Target } from './target.js';
import { maskUrl } from './url-target.js';

const RUNNERS = /^(?:npx|bunx|pnpx|npm|pnpm|yarn|uvx|uv|pipx|docker|podman)$/;
const VERSIONED =
  /^((?:--\w+=)?@?[a-z][\w./[\]-]*?)(?:@|==|:)(?:[~^v]?\d[\w.+-]*|latest|next|sha256:\w+)$/i;

/** The command line as it is spelled on any machine, without credentials. */
function portable([command = '', ...args]: string[], secrets: Secrets): string[] {
  const searched = [dirname(process.execPath), ...(process.env.PATH ?? '').split(delimiter)];
  const relative = (word: string) =>
    word
      .replace(/^\.[/\\]/, '')
      .replaceAll(process.cwd() + sep, '')
      .replace(homedir() + sep, '~/')
      .replace(/^.+$/, (whole) => (whole === process.cwd() ? '.' : whole));
  const masked = args.map((arg, i) => {
    const flag = /^--?([\w-]+)$/.exec(args[i - 1] ?? '')?.[1] ?? '';
    const [, prefix = '', value = arg] = /^(-{0,2}[\w-]+(?:=|: ?(?!\/\/)))(.+)$/s.exec(arg) ?? [];
    const isFlagged = soundsSecret(flag) && !arg.startsWith('-');
    if (isFlagged || (prefix && soundsSecret(prefix) && !VERSIONED.test(arg))) {
      secrets.add(isFlagged ? arg : value, 'token');
      return isFlagged ? MASK : prefix + MASK;
    }
    if (/^[a-z][\w+.-]*:\/\//i.test(value)) return prefix + maskUrl(value, secrets).shown;
    if (!looksRandom(value) || /[.]\w{1,4}$/.test(value) || VERSIONED.test(arg))
      return relative(arg);
    secrets.add(value, 'token');
    return prefix + MASK + sha256(value, 8);
  });
  const program = searched.includes(dirname(command)) ? basename(command) : relative(command);
  return [program.replace(/\.(?:exe|cmd)$/i, ''), ...masked];
}

const line = (words: string[]) =>
  words.map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word))).join(' ');

function withoutVersion(words: string[]): string[] {
  return RUNNERS.test(words[0] ?? '') ? words.map((word) => word.replace(VERSIONED, '$1')) : words;
}

export function commandTarget(
  endpoint: Omit<LocalEndpoint, 'kind'>,
  secrets: Secrets,
  spellings: { shown?: string[]; stable?: string[] } = {},
): Target {
  const words = portable([endpoint.command, ...endpoint.args], secrets);
  const [shown, stable] = [spellings.shown, spellings.stable].map((s) =>
    s ? portable(s, secrets) : words,
  ) as [string[], string[]];
  const bare = withoutVersion(shown);
  return {
    shown: line(shown),
    address: line(bare),
    digest: sha256(line(withoutVersion(stable)), 32),
    package: shown.find((word, i) => word !== bare[i]),
    endpoint: { ...endpoint, kind: 'local' },
    secrets,
  };
}

/** What a program needs to start and to reach its package registry, and nothing that names the user's secrets. */
const INHERITED =
  /^(?:PATH|HOME|USER|LOGNAME|SHELL|TERM|LANG|LC_ALL|TZ|TMPDIR|TEMP|TMP|APPDATA|LOCALAPPDATA|USERPROFILE|USERNAME|HOMEDRIVE|HOMEPATH|SYSTEMROOT|SYSTEMDRIVE|PROGRAMFILES|COMSPEC|PATHEXT|HTTPS?_PROXY|NO_PROXY|NODE_EXTRA_CA_CERTS|SSL_CERT_FILE)$/i;

export const isInherited = (name: string) => INHERITED.test(name);

export function minimalEnvironment(
  env: Record<string, string | undefined>,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) =>
      value && isInherited(name) ? [[name, value]] : [],
    ),
  );
}
