import { asText, own } from '../../json.js';
import type { Json } from '../../json.js';
import { nameOf } from '../../manifest/manifest.js';
import { quote } from '../../text/visible.js';
import { wordSet, wordsOf } from '../../text/words.js';
import type { Concern } from '../change.js';
import { parametersOfTool } from '../schema/parameters.js';
import { cargoOf, writingOperation } from './parameters.js';
import { isReadable, JOINERS, roleInProse, roleOf, UNDECIDED } from './verbs.js';

/** What some words say that a tool does. `unsure` marks a word that may be a noun, or harmless. */
type Reading = { does: 'reads' } | { does: 'writes'; word: string; unsure?: boolean } | undefined;

const SHELLS = wordSet('shell bash sh zsh powershell terminal repl');

function readName(name: string): Reading {
  const words = wordsOf(name.slice(0, 200));
  const roles = words.map(roleOf);
  const writes = (i: number, unsure = false): Reading => ({
    does: 'writes',
    word: words[i] ?? '',
    unsure,
  });
  const [reader, writer] = [roles.indexOf('reads'), roles.indexOf('writes')];
  const maybe = roles.indexOf('writes-or-noun');

  if (writer >= 0 && (reader < 0 || writer < reader)) {
    // `change_list` and `start_time_get` put their verb last.
    const endsReading = roles.at(-1) === 'reads' && !words.some((word) => JOINERS.has(word));
    return writes(writer, endsReading || UNDECIDED.has(words[writer] ?? ''));
  }
  if (reader >= 0) {
    const joined = roles.findIndex(
      (role, i) =>
        role &&
        role !== 'reads' &&
        (JOINERS.has(words[i - 1] ?? '') || (i < reader && JOINERS.has(words[i + 1] ?? ''))),
    );
    if (joined >= 0) return writes(joined);
    // `search_replace` and `list_item_delete` end in the verb that counts.
    if (roles.at(-1) === 'writes' && words[reader] !== 'get') return writes(words.length - 1, true);
    return maybe >= 0 && maybe < reader ? writes(maybe, true) : { does: 'reads' };
  }
  if (maybe >= 0) return writes(maybe, true);
  const shell = words.findIndex((word) => SHELLS.has(word));
  return shell >= 0 ? writes(shell, true) : undefined;
}

const PREAMBLE =
  /^(?:\[[^\]]{0,40}\] |\w+: )?(?:(?:use|call) (?:this|it)(?: tool)? (?:to|when you (?:need|want) to) |(?:this|the|an?) (?:tool|function|endpoint|command|operation|method) (?:that |to |which |will |can |is used to )?|(?:tool|used) to |it )?(?:(?:allows|lets|enables|helps) (?:you |users? |the \w+ )?(?:to )?)?(?:(?:\w+ly|also|then|will|can|may|bulk|batch|re)[ -])*/;
/** What may be "run" or "performed" without changing anything. */
const HARMLESS_OBJECT =
  /^(?:an? |the )?(?:[\w-]+ ){0,3}?(?:read-only|search|searches|lookup|analysis|calculation|check|comparison)\b/;

function readClause(clause: string): Reading {
  const [, word = '', rest = ''] = /^([a-z]+)\b ?(.*)/.exec(clause.replace(PREAMBLE, '')) ?? [];
  const role = roleInProse(word);
  if (!role) return undefined;
  const isRun = /^(?:run|perform|execute)s?$/.test(word);
  if (role === 'reads' || (isRun && HARMLESS_OBJECT.test(rest))) return { does: 'reads' };
  const unsure = UNDECIDED.has(word) || UNDECIDED.has(word.slice(0, -1));
  return { does: 'writes', word, unsure };
}

/** A word that may be a noun counts only with an object after it: "and updates the index". */
function surelyWrites(clause: string): boolean {
  const reading = readClause(clause);
  if (reading?.does !== 'writes' || reading.unsure) return false;
  const hasObject = new RegExp(`${reading.word} (?:an?|the|it|them|all)\\b`).test(clause);
  return hasObject || roleInProse(reading.word) === 'writes';
}

/** Goes by the verbs that open a sentence, or are joined to one that does. */
function readDescription(description: string): Reading {
  const sentences = description
    .slice(0, 2000)
    .toLowerCase()
    .split(/[.!?]\s+|\n+/)
    .map((sentence) => sentence.replace(/^[^a-z[]+/, '').replace(/[\s*]+/g, ' '))
    .filter(Boolean);
  const [first = '', ...later] = sentences;
  const opening = readClause(first);
  if (opening?.does === 'writes' && !opening.unsure) return opening;

  // "Lists, creates and deletes", but not "lists branches and changes".
  const joined = first
    .replace(/\b(?:not|never|without|to|for|how|who|that|which|can)\b.*/, (rest, at: number) =>
      at > 24 ? '' : rest,
    )
    .split(/,? (?:and|or|then) |[,;] /)
    .slice(1)
    .filter(
      (clause) =>
        !/^(?:changes?|sets?|starts?|stops?|edits?|complete|close|clicks?)\b(?! (?:it|them|the|an?)\b)/.test(
          clause,
        ),
    );
  // Later sentences often advise the caller ("Set limit to…"); only statements about the tool count.
  const statements = later.filter((sentence) =>
    /^(?:also |it |this tool |(?:\w+ly )?\w+s (?:an?|the|it|them|all|any|every)\b)/.test(sentence),
  );
  return (
    [...(opening ? joined : []), ...statements].filter(surelyWrites).map(readClause)[0] ?? opening
  );
}

interface Assessment {
  signs: string[];
  reads: boolean;
}

function assess(tool: Json): Assessment {
  const name = readName(nameOf(tool));
  const title = asText(own(tool, 'title') ?? own(own(tool, 'annotations'), 'title'));
  const description = readDescription(asText(own(tool, 'description')) || title);
  const signs: string[] = [];
  const isReadByName = name?.does === 'reads' || isReadable(wordsOf(nameOf(tool)).at(-1) ?? '');

  const isNameSettled = description?.does === 'reads' || (isReadByName && !description);
  if (name?.does === 'writes' && !(name.unsure && isNameSettled)) {
    const isHarmless =
      name.unsure &&
      UNDECIDED.has(name.word) &&
      own(own(tool, 'annotations'), 'readOnlyHint') === true;
    if (!isHarmless) signs.push(`its name says ${quote(name.word)}`);
  }
  if (description?.does === 'writes' && !description.unsure) {
    const mayBeNoun = roleInProse(description.word) === 'writes-or-noun' && isReadByName;
    if (!mayBeNoun) signs.push(`its description says ${quote(description.word)}`);
  }
  for (const parameter of parametersOfTool(tool)) {
    const cargo = cargoOf(parameter);
    if (cargo === 'a command' || cargo === 'code' || cargo === 'SQL') {
      signs.push(`its parameter ${quote(parameter.name)} can carry ${cargo}`);
    }
    const operation = writingOperation(parameter, parameter.values);
    if (operation) signs.push(`its parameter ${quote(parameter.name)} offers ${quote(operation)}`);
  }
  return { signs: signs.slice(0, 5), reads: isReadByName || description?.does === 'reads' };
}

/** What in a tool's name, description and parameters suggests that it writes or executes. */
export const signsOfWriting = (tool: Json): string[] => assess(tool).signs;

export function newToolConcerns(tool: Json): Concern[] {
  const { signs, reads } = assess(tool);
  const hint = (name: string) => own(own(tool, 'annotations'), name);
  const claimsReadOnly = hint('readOnlyHint') === true;
  if (hint('readOnlyHint') === false) signs.push('its own hint says that it is not read-only');
  else if (hint('destructiveHint') === true && !claimsReadOnly) {
    signs.push('its own hint says that it is destructive');
  }
  if (signs.length > 0) {
    return [
      { risk: 'critical', evidence: `it looks as if it writes or executes: ${signs.join('; ')}` },
    ];
  }
  if (reads || claimsReadOnly) return [];
  return [
    { risk: 'high', evidence: 'nothing in its name, description or hints says that it only reads' },
  ];
}
