export const id = 417;
export const ids = [417];
export const modules = {

/***/ 8417:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runApprove: () => (/* binding */ runApprove),
/* harmony export */   runRevoke: () => (/* binding */ runRevoke),
/* harmony export */   runStatus: () => (/* binding */ runStatus)
/* harmony export */ });
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6848);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(9473);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1983);
/* harmony import */ var _manifest_manifest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4055);
/* harmony import */ var _pins_directory_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3570);
/* harmony import */ var _pins_pin_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4830);
/* harmony import */ var _report_accept_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6803);
/* harmony import */ var _report_format_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3558);
/* harmony import */ var _report_report_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7177);
/* harmony import */ var _report_text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3920);
/* harmony import */ var _text_visible_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4252);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(6883);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(617);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8288);
/* harmony import */ var _select_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9097);















/** The review of what was last seen. No server is read, and no policy softens it. */
function reviewOf({ name, pin, pending, damage }) {
    const live = pending ?? pin;
    const base = {
        name,
        target: live?.deployment.target ?? '',
        digest: live?.digest,
        pinnedDigest: pin?.digest,
    };
    if (damage !== undefined || !live)
        return { ...base, status: 'error', error: damage, warnings: [], findings: [], changes: [] };
    const { status, findings, changes, warnings } = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_10__/* .judge */ .S)({
        live,
        stored: { pin },
        mode: 'read-only',
        trust: false,
        policy: { acceptances: [] },
    });
    const definitions = (0,_report_report_js__WEBPACK_IMPORTED_MODULE_7__/* .definitionsOf */ .mu)(live.manifest, changes.length > 0 && !pin?.revoked ? changes : undefined);
    return {
        ...base,
        // Nothing was read just now, so nothing is called unchanged.
        status: status === 'unchanged' ? 'pinned' : status,
        findings,
        changes,
        definitions,
        warnings: [...warnings, ...(0,_manifest_manifest_js__WEBPACK_IMPORTED_MODULE_2__/* .manifestWarnings */ .fL)(live.manifest)],
    };
}
const showApproval = ({ by, at, reason }) => (0,_text_visible_js__WEBPACK_IMPORTED_MODULE_9__/* .visible */ .RK)(`approved by ${by} at ${at}: ${reason}`);
function reviewText(state, withDefinitions) {
    const { pin, pending, seenAt } = state;
    // The guard serves this as it is pinned, so it is part of what is approved.
    const serverInfo = withDefinitions && (pending ?? pin)?.deployment.serverInfo;
    const [heading = '', ...review] = (0,_report_text_js__WEBPACK_IMPORTED_MODULE_8__/* .formatServerText */ .U)(reviewOf(state), {
        color: (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .usesColor */ .cr)(),
        definitions: withDefinitions,
    }).split('\n');
    const facts = [
        pin && `pin ${pin.digest}`,
        pin && showApproval(pin.decision),
        seenAt && `seen at ${(0,_text_visible_js__WEBPACK_IMPORTED_MODULE_9__/* .visible */ .RK)(seenAt)}`,
        serverInfo && `serverInfo ${(0,_text_visible_js__WEBPACK_IMPORTED_MODULE_9__/* .visible */ .RK)(JSON.stringify(serverInfo))}`,
    ];
    return [heading, ...facts.flatMap((fact) => (fact ? (0,_text_visible_js__WEBPACK_IMPORTED_MODULE_9__/* .defuse */ .VP)(`  ${fact}`) : [])), ...review].join('\n');
}
async function runStatus([wanted], flags) {
    const store = new _pins_directory_store_js__WEBPACK_IMPORTED_MODULE_3__/* .DirectoryStore */ .fH(flags.pins);
    const states = await (0,_select_js__WEBPACK_IMPORTED_MODULE_12__/* .selectServers */ .V)(store, wanted);
    if (flags.format === 'json') {
        const servers = states.map((state) => ({
            ...(0,_report_format_js__WEBPACK_IMPORTED_MODULE_6__/* .withoutDefinitions */ .DS)(reviewOf(state)),
            pending: state.pending !== undefined,
            decision: state.pin?.decision,
            revoked: state.pin?.revoked,
        }));
        (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)(`${(0,_text_visible_js__WEBPACK_IMPORTED_MODULE_9__/* .safeJson */ .oi)({ version: 1, servers })}\n`);
    }
    else if (states.length === 0) {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)(`There are no pins in ${(0,_text_visible_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(store.folder)}. Make one with ${(0,_text_visible_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)('pinwatch audit URL')}.\n`);
    }
    else {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)(states
            .map((state) => reviewText(state, state.pending !== undefined || wanted !== undefined))
            .join('\n'));
        const folder = flags.pins ? ` --pins ${(0,_report_accept_js__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r)(flags.pins)}` : '';
        const commands = states
            .filter(({ pending }) => pending)
            .map(({ name }) => `  pinwatch pins approve ${(0,_report_accept_js__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r)(name)}${folder}\n`);
        if (commands.length > 0)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)((0,_text_visible_js__WEBPACK_IMPORTED_MODULE_9__/* .defuse */ .VP)(`\nTo approve:\n${commands.join('')}`));
    }
    return states.some(({ damage }) => damage) ? _output_js__WEBPACK_IMPORTED_MODULE_11__/* .EXIT */ .dc.error : _output_js__WEBPACK_IMPORTED_MODULE_11__/* .EXIT */ .dc.passed;
}
async function runApprove([wanted], flags) {
    if (!(0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .isAttended */ .Mh)()) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UsageError */ .eb(`Approving needs a terminal, so that a person reads the review. Run it in one. For a pin that no guard uses, a script can run ${(0,_text_visible_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)('pinwatch audit --trust --approved DIGEST')}.`);
    }
    const store = new _pins_directory_store_js__WEBPACK_IMPORTED_MODULE_3__/* .DirectoryStore */ .fH(flags.pins);
    const states = await (0,_select_js__WEBPACK_IMPORTED_MODULE_12__/* .selectServers */ .V)(store, wanted);
    for (const { damage } of states)
        if (damage)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .say */ .cv)(`pinwatch: ${damage}`);
    if (states.some(({ damage }) => damage) && wanted !== undefined)
        return _output_js__WEBPACK_IMPORTED_MODULE_11__/* .EXIT */ .dc.error;
    // A pin that the guard made by itself can be approved as it is, by naming it.
    for (const state of states)
        if (wanted && state.pin?.decision.automatic)
            state.pending ??= state.pin;
    if (!states.some(({ pending }) => pending))
        (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)('Nothing waits for approval. An audit finds what has changed.\n');
    let exitCode = _output_js__WEBPACK_IMPORTED_MODULE_11__/* .EXIT */ .dc.passed;
    for (const state of states) {
        const { name, pin, pending, damage } = state;
        if (!pending || damage)
            continue;
        (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)(`${reviewText(state, true)}\n`);
        const answer = await ask(`Approve ${pending.digest} for ${(0,_text_visible_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(name)}? Add why if you like, as in "y ticket 12". [y/N] `);
        const [isYes, why = ''] = /^y(?:es)?(?:[\s,:]+(.*))?$/i.exec(answer.trim()) ?? [];
        if (!isYes) {
            (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)('Not approved; the pin stays as it was.\n');
            exitCode = _output_js__WEBPACK_IMPORTED_MODULE_11__/* .EXIT */ .dc.failed;
            continue;
        }
        // What was shown is what is pinned, whatever the server or another audit has done since.
        const approved = (0,_pins_pin_js__WEBPACK_IMPORTED_MODULE_4__/* .createPin */ .cJ)(name, pending, (0,_pins_pin_js__WEBPACK_IMPORTED_MODULE_4__/* .decide */ .LD)(why || (flags.reason ?? 'Reviewed at a terminal')));
        await record(store, 'approved', approved, pin);
        (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)(`Approved ${approved.digest}.\n`);
    }
    return exitCode;
}
async function ask(question) {
    const terminal = (0,node_readline_promises__WEBPACK_IMPORTED_MODULE_0__.createInterface)({
        input: process.stdin,
        output: process.stdout,
        terminal: false,
    });
    const closed = new Promise((resolve) => terminal.once('close', () => resolve('')));
    try {
        return await Promise.race([terminal.question(question), closed]);
    }
    finally {
        terminal.close();
    }
}
async function runRevoke([wanted], flags) {
    const store = new _pins_directory_store_js__WEBPACK_IMPORTED_MODULE_3__/* .DirectoryStore */ .fH(flags.pins);
    const states = await (0,_select_js__WEBPACK_IMPORTED_MODULE_12__/* .selectServers */ .V)(store, wanted);
    if (states.length > 1)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UsageError */ .eb(`Name the server to revoke: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_14__/* .listed */ .KE)(states.map(({ name }) => (0,_text_visible_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(name)))}.`);
    const { pin, damage } = states[0] ?? {};
    if (!pin)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_13__/* .UsageError */ .eb(damage ??
            `There is no pin to revoke in ${(0,_text_visible_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(store.folder)}. See ${(0,_text_visible_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)('pinwatch pins status')}.`);
    if (!pin.revoked)
        await record(store, 'revoked', { ...pin, revoked: (0,_pins_pin_js__WEBPACK_IMPORTED_MODULE_4__/* .decide */ .LD)(flags.reason ?? 'No reason given') }, pin);
    (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .print */ .yy)((0,_text_visible_js__WEBPACK_IMPORTED_MODULE_9__/* .defuse */ .VP)(`The approval of ${(0,_text_visible_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(pin.name)} is revoked. Audits report PIN-002 until it is approved again.\n`));
    return _output_js__WEBPACK_IMPORTED_MODULE_11__/* .EXIT */ .dc.passed;
}
async function record(store, event, pin, previous) {
    await store.save(pin, { replace: previous !== undefined });
    await store.records.recordDecision(event, pin, previous).catch((error) => {
        (0,_output_js__WEBPACK_IMPORTED_MODULE_11__/* .say */ .cv)(`pinwatch: The pin is stored, but the log could not be written: ${(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .fileProblem */ .Wj)(error)}.`);
    });
}


/***/ }),

/***/ 9097:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ selectServers)
});

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(9473);
// EXTERNAL MODULE: ./build/mcp/url-target.js
var url_target = __webpack_require__(5626);
// EXTERNAL MODULE: ./build/collections.js
var collections = __webpack_require__(5505);
// EXTERNAL MODULE: ./build/manifest/snapshot.js
var manifest_snapshot = __webpack_require__(8618);
// EXTERNAL MODULE: ./build/pins/history.js + 1 modules
var pins_history = __webpack_require__(7486);
;// CONCATENATED MODULE: ./build/pins/pending.js




async function pinStates(store) {
    const [stored, sightings] = [await store.list(), await store.records.sightings()];
    const pins = new Map(stored.flatMap(({ pin }) => (pin ? [[pin.name, pin]] : [])));
    const seen = new Map(sightings.map((sighting) => [sighting.name, sighting]));
    const states = [];
    for (const name of (0,collections/* unique */.Am)([...pins.keys(), ...seen.keys()]).sort()) {
        const [pin, sighting] = [pins.get(name), seen.get(name)];
        const state = { name, pin, pending: pin?.revoked && pin };
        states.push(state);
        if (!pin)
            state.damage = (await store.load(name)).damage;
        if (!sighting || (pin && (0,pins_history/* isOutdated */.l)(sighting, pin)))
            continue;
        try {
            const manifest = await store.records.manifest(sighting.digest);
            if (!manifest)
                throw new errors/* PinwatchError */.DS('The manifest that was last seen is no longer stored. Audit the server again.');
            const snapshot = { ...sighting, manifest };
            if (!pin || pin.revoked || !(0,manifest_snapshot/* isSameRead */.NX)(pin, snapshot))
                Object.assign(state, { pending: snapshot, seenAt: sighting.at });
        }
        catch (error) {
            if (!(error instanceof errors/* PinwatchError */.DS))
                throw error;
            state.damage = error.message;
        }
    }
    const orphans = stored.filter(({ damage }) => damage && !states.some((state) => state.damage === damage));
    return [...states, ...orphans.map(({ damage }) => ({ name: '(unreadable pin)', damage }))];
}

// EXTERNAL MODULE: ./build/text/visible.js
var visible = __webpack_require__(4252);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(6883);
;// CONCATENATED MODULE: ./build/cli/select.js





/** The servers that a name or a URL stands for; all of them if none is given. */
async function selectServers(store, wanted) {
    const states = await pinStates(store);
    if (wanted === undefined)
        return states;
    const addressOf = (url) => (0,url_target/* maskUrl */.yP)((0,url_target/* normalizeUrl */.l2)(url)).address;
    const byName = states.filter(({ name }) => name === wanted);
    const byUrl = states.filter(({ pin, pending }) => [pin, pending].some((read) => read && addressOf(read.deployment.target) === addressOf(wanted)));
    if (byName.length + byUrl.length > 0)
        return byName.length > 0 ? byName : byUrl;
    const known = states.length > 0
        ? `Use one of: ${(0,words/* listed */.KE)(states.map(({ name }) => (0,visible/* quote */.hD)(name)))}.`
        : 'Audit it first, or check --pins.';
    throw new errors/* UsageError */.eb(`No server ${(0,visible/* quote */.hD)((0,url_target/* maskUrl */.yP)(wanted).shown)} is known in ${(0,visible/* quote */.hD)(store.folder)}. ${known}`);
}


/***/ })

};
