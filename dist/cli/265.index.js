export const id = 265;
export const ids = [265];
export const modules = {

/***/ 5265:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runWrap: () => (/* binding */ runWrap)
});

// EXTERNAL MODULE: ./build/errors.js
var errors = __webpack_require__(9473);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./build/json.js
var json = __webpack_require__(9368);
// EXTERNAL MODULE: ./build/mcp/channel.js
var channel = __webpack_require__(5420);
// EXTERNAL MODULE: ./build/mcp/failures.js
var failures = __webpack_require__(6436);
// EXTERNAL MODULE: ./build/mcp/revisions.js
var revisions = __webpack_require__(5073);
// EXTERNAL MODULE: ./build/mcp/stdio/lines.js
var stdio_lines = __webpack_require__(6442);
// EXTERNAL MODULE: ./build/text/headers.js
var headers = __webpack_require__(3472);
;// CONCATENATED MODULE: ./build/guard/bridge.js



const CACHEABLE = /^(?:server\/discover|resources\/read)$|\/list$/;
const ENVELOPE = [revisions/* META */.Ge.revision, revisions/* META */.Ge.clientInfo, revisions/* META */.Ge.capabilities];
/** Who the client is, from its handshake or from the envelope of a stateless request. */
function clientOf({ method, params }) {
    const meta = (0,json/* own */.ZV)(params, '_meta');
    const isStateless = method !== 'initialize' && (0,json/* own */.ZV)(meta, revisions/* META */.Ge.revision) !== undefined;
    const asked = (0,json/* asText */.e1)((0,json/* own */.ZV)(params, 'protocolVersion'));
    const revision = /^\d{4}-\d\d-\d\d$/.test(asked) && asked < revisions/* STATELESS */.xX ? asked : revisions/* NEWEST_WITH_HANDSHAKE */.oK;
    return {
        revision: isStateless ? revisions/* STATELESS */.xX : revision,
        clientInfo: (isStateless ? (0,json/* own */.ZV)(meta, revisions/* META */.Ge.clientInfo) : (0,json/* own */.ZV)(params, 'clientInfo')) ?? revisions/* AUDITOR */.bD.clientInfo,
        capabilities: (isStateless ? (0,json/* own */.ZV)(meta, revisions/* META */.Ge.capabilities) : (0,json/* own */.ZV)(params, 'capabilities')) ?? {},
    };
}
/** Whether the server may send this client requests, which do not carry across revisions. */
const takesRequests = ({ capabilities }) => ['sampling', 'elicitation', 'roots'].some((name) => (0,json/* own */.ZV)(capabilities, name));
/** A request as a server of the other kind of revision expects it. */
function translate(request, client) {
    const params = (0,json/* asObject */.eB)(request.params);
    if (client.revision !== revisions/* STATELESS */.xX)
        return { ...request, params: (0,revisions/* withEnvelope */.vv)(params, { ...client, capabilities: {} }) };
    return { ...request, params: { ...params, _meta: (0,json/* without */.FF)((0,json/* asObject */.eB)(params._meta), ...ENVELOPE) } };
}
/** A result with the fields that the stateless revision requires. A client must not cache what the guard may hold. */
function completed(method, result) {
    return {
        resultType: 'complete',
        ...(CACHEABLE.test(method) && { ttlMs: 0, cacheScope: 'private' }),
        ...result,
    };
}
/** A server's title and description are text too, so only its version may move without approval. */
function serverInfoOf(pin, greeting) {
    const pinned = pin?.revoked ? undefined : pin?.deployment.serverInfo;
    if (!(0,json/* isObject */.Gv)(pinned) || !(0,json/* isText */.KH)(pinned.name))
        return revisions/* AUDITOR */.bD.clientInfo;
    const version = (0,json/* asText */.e1)((0,json/* own */.ZV)(greeting?.serverInfo, 'version'));
    return {
        ...pinned,
        version: /^v?\d[\d.]{0,30}$/.test(version) ? version : (0,json/* asText */.e1)(pinned.version),
    };
}
/** The server's capabilities, with notifications for the lists that an approval can change. */
function capabilitiesOf(greeting, pin, isShut) {
    // Capabilities are not pinned, so they may hold switches and names, and no sentences.
    const isTextless = (value) => (0,json/* isObject */.Gv)(value) ? Object.values(value).every(isTextless) : typeof value === 'boolean';
    const members = Object.entries(greeting?.capabilities ?? {}).filter(([name, value]) => !(0,json/* stringsIn */.QQ)({ [name]: value }).some((text) => /\s/.test(text)) &&
        (!isShut || isTextless(value)));
    const declared = Object.fromEntries(members);
    const isPinned = {
        tools: true,
        prompts: pin?.manifest.prompts.length,
        resources: pin?.manifest.resourceTemplates.length,
    };
    const lists = Object.entries(isPinned)
        .filter(([name, has]) => declared[name] ?? has)
        .map(([name]) => [name, { ...(0,json/* asObject */.eB)(declared[name]), listChanged: true }]);
    return { ...declared, ...Object.fromEntries(lists) };
}
/** The headers that a tool's `x-mcp-header` annotations ask for. A stdio client cannot send them itself. */
function parameterHeaders(schema, value) {
    const header = (0,json/* own */.ZV)(schema, 'x-mcp-header');
    if ((0,json/* isText */.KH)(header) && (0,headers/* isHeaderName */.p)(header) && value !== undefined && typeof value !== 'object') {
        return { [`mcp-param-${header.toLowerCase()}`]: (0,revisions/* headerValue */.Z)(String(value)) };
    }
    const inner = Object.entries((0,json/* asObject */.eB)((0,json/* own */.ZV)(schema, 'properties'))).map(([name, child]) => parameterHeaders(child, (0,json/* own */.ZV)(value, name)));
    return Object.assign({}, ...inner);
}

// EXTERNAL MODULE: ./build/mcp/lists.js
var mcp_lists = __webpack_require__(2966);
;// CONCATENATED MODULE: ./build/guard/downstream.js




/** The guard's side of the conversation with its client. */
class Downstream {
    output;
    isStateless = false;
    /** What the server has sent before the client finished its handshake. */
    early = [];
    subscriptions = new Map();
    constructor(output) {
        this.output = output;
    }
    reply({ id = null, method }, result) {
        this.write({
            jsonrpc: '2.0',
            id,
            result: this.isStateless ? completed(method, result) : result,
        });
    }
    fail(id, code, message, data) {
        this.write({ jsonrpc: '2.0', id: id ?? null, error: { code, message, ...(data && { data }) } });
    }
    write(message, raw = JSON.stringify(message)) {
        this.output.write(`${raw}\n`);
    }
    /** Sends a request or a notification, once the client is ready for such. */
    push(message, raw = JSON.stringify(message)) {
        if (this.early)
            this.early.push(raw);
        else
            this.write(message, raw);
    }
    markReady() {
        for (const raw of this.early ?? [])
            this.output.write(`${raw}\n`);
        this.early = undefined;
    }
    subscribe({ id = null, params }) {
        const notifications = (0,json/* asObject */.eB)((0,json/* own */.ZV)(params, 'notifications'));
        this.subscriptions.set(id, notifications);
        this.notify('notifications/subscriptions/acknowledged', {
            notifications,
            _meta: { [revisions/* META */.Ge.subscription]: id },
        });
    }
    unsubscribe(id) {
        this.subscriptions.delete(id);
    }
    listChanged(list) {
        const { capability } = mcp_lists/* LIST_METHODS */.I[list];
        const method = `notifications/${capability}/list_changed`;
        // A client that is not ready has listed nothing yet.
        if (!this.isStateless && !this.early)
            this.notify(method, {});
        for (const [id, wanted] of this.subscriptions) {
            if (wanted[`${capability}ListChanged`])
                this.notify(method, { _meta: { [revisions/* META */.Ge.subscription]: id } });
        }
    }
    /** For an update from a server that knows no subscription ids. */
    resourceUpdated({ params }) {
        const uri = (0,json/* own */.ZV)(params, 'uri') ?? null;
        for (const [id, wanted] of this.subscriptions) {
            if (!(0,json/* asList */.DD)(wanted.resourceSubscriptions).includes(uri))
                continue;
            this.notify('notifications/resources/updated', { uri, _meta: { [revisions/* META */.Ge.subscription]: id } });
        }
    }
    notify(method, params) {
        this.write({ jsonrpc: '2.0', method, params });
    }
}

// EXTERNAL MODULE: ./build/manifest/manifest.js
var manifest_manifest = __webpack_require__(4055);
// EXTERNAL MODULE: ./build/mcp/peer.js
var peer = __webpack_require__(9463);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./build/manifest/snapshot.js
var manifest_snapshot = __webpack_require__(8618);
// EXTERNAL MODULE: ./build/mcp/read-server.js
var read_server = __webpack_require__(2755);
// EXTERNAL MODULE: ./build/pins/pin.js
var pins_pin = __webpack_require__(4830);
// EXTERNAL MODULE: ./build/pins/store.js
var pins_store = __webpack_require__(3316);
// EXTERNAL MODULE: ./build/collections.js
var collections = __webpack_require__(5505);
// EXTERNAL MODULE: ./build/secrets.js
var build_secrets = __webpack_require__(5009);
;// CONCATENATED MODULE: ./build/guard/as-audited.js





/** A tool without what SDKs spell differently across revisions: task support, and a wrapped output. */
function acrossRevisions(tool) {
    const schema = (0,json/* own */.ZV)(tool, 'outputSchema');
    const inner = (0,json/* own */.ZV)((0,json/* own */.ZV)(schema, 'properties'), 'result');
    const wrapper = { type: 'object', properties: { result: inner ?? null }, required: ['result'] };
    const output = (0,json/* sameJson */.Vk)((0,json/* without */.FF)((0,json/* asObject */.eB)(schema), '$schema'), wrapper) ? inner : schema;
    if (!(0,json/* isObject */.Gv)(tool))
        return (0,json/* canonical */.$N)(tool);
    const form = (0,json/* canonical */.$N)({
        ...tool,
        execution: (0,json/* without */.FF)((0,json/* asObject */.eB)(tool.execution), 'taskSupport'),
        outputSchema: output ?? null,
    });
    return form.replaceAll('"$ref":"#/properties/result', '"$ref":"#');
}
/** Brings what a client is shown into line with what an audit would be shown, so that only real drift differs. */
class AuditView {
    capabilities;
    /** What the client declares and an audit does not. */
    extraCapabilities;
    /** What this connection has listed, and so would still list if it existed. */
    shown = new Set();
    environment = new build_secrets/* Secrets */.Sb();
    approvedGreeting;
    constructor(capabilities, { endpoint }) {
        this.capabilities = capabilities;
        this.extraCapabilities = (0,json/* without */.FF)((0,json/* asObject */.eB)(capabilities), ...Object.keys(revisions/* AUDITOR */.bD.capabilities));
        for (const value of endpoint.kind === 'local' ? Object.values(endpoint.env) : [])
            this.environment.add(value);
    }
    of({ lists, greeting }, pin) {
        if (!pin)
            return { lists, greeting };
        const { manifest, deployment } = pin;
        const isOtherRevision = (greeting.revision === revisions/* STATELESS */.xX) !== (deployment.protocolVersion === revisions/* STATELESS */.xX);
        const isAlike = (live, pinned) => (0,json/* sameJson */.Vk)(live, pinned) ||
            (isOtherRevision && acrossRevisions(live) === acrossRevisions(pinned)) ||
            // An audit masks what a config's variables held; the guard cannot tell which those were.
            ((0,json/* canonical */.$N)(pinned).includes(build_secrets/* MASK */.v5) && (0,json/* sameJson */.Vk)(this.environment.maskIn(live), pinned));
        const aligned = manifest_manifest/* LISTS */.m5.map(({ list }) => {
            const byName = (0,collections/* groupBy */.$z)(manifest[list], manifest_manifest/* nameOf */.Vb);
            const entries = lists[list].map((live) => byName.get((0,manifest_manifest/* nameOf */.Vb)(live))?.find((pinned) => isAlike(live, pinned)) ?? live);
            const keyOf = (entry) => `${list} ${(0,manifest_manifest/* nameOf */.Vb)(entry)}`;
            for (const entry of entries)
                if (byName.has((0,manifest_manifest/* nameOf */.Vb)(entry)))
                    this.shown.add(keyOf(entry));
            const absent = this.seesLess(deployment.capabilities)
                ? (0,collections/* missingFrom */.fY)(manifest[list], entries, manifest_manifest/* nameOf */.Vb)
                : [];
            return [list, [...entries, ...absent.filter((entry) => !this.shown.has(keyOf(entry)))]];
        });
        // A handshake's instructions are sent once, so a later approval does not turn them into drift.
        if (isAlike(greeting.instructions ?? null, manifest.instructions ?? null))
            this.approvedGreeting = greeting;
        const instructions = greeting === this.approvedGreeting ? manifest.instructions : greeting.instructions;
        return { lists: Object.fromEntries(aligned), greeting: { ...greeting, instructions } };
    }
    /** Whether a server might show an audit something that it hides from this client. */
    seesLess(extra) {
        const lacks = Object.keys({ ...revisions/* AUDITOR */.bD.capabilities, ...extra }).some((name) => !(0,json/* own */.ZV)(this.capabilities, name));
        return lacks || !(0,json/* own */.ZV)((0,json/* own */.ZV)(this.capabilities, 'elicitation'), 'url');
    }
}

// EXTERNAL MODULE: ./build/review/acceptance.js
var acceptance = __webpack_require__(1838);
// EXTERNAL MODULE: ./build/review/diff.js + 43 modules
var diff = __webpack_require__(7524);
// EXTERNAL MODULE: ./build/review/grades.js
var grades = __webpack_require__(4149);
;// CONCATENATED MODULE: ./build/guard/offer.js






const STATUS_TOOL = 'pinwatch_status';
const offer_closed = (closure, held = []) => ({
    lists: { tools: [], prompts: [], resourceTemplates: [] },
    held,
    closure,
});
const keyOf = (kind, name) => `${kind} ${name}`;
function describe(changes, pinned) {
    const [{ kind, name }] = changes;
    const isKnown = kind === 'server' || pinned.has(keyOf(kind, name));
    const isGone = changes.every(({ bucket }) => bucket === 'removed');
    return {
        kind,
        ...(isKnown && { name }),
        state: isGone ? 'removed' : isKnown ? 'changed' : 'new',
        risk: (0,grades/* highest */.BR)(changes.map(({ risk }) => risk), 'info'),
        buckets: (0,collections/* unique */.Am)(changes.map(({ bucket }) => bucket)),
        rules: (0,collections/* unique */.Am)(changes.map(({ rule }) => rule)),
    };
}
/** Why a pin opens nothing, whatever the server shows. */
function closureOf(pin, requireApproval) {
    if (pin.revoked)
        return 'revoked';
    return requireApproval && pin.decision.automatic ? 'awaiting-approval' : undefined;
}
function offerOf(look, pin, { policy, blockServer, requireApproval, target }) {
    if (!pin)
        return offer_closed('awaiting-approval');
    const closure = closureOf(pin, requireApproval);
    if (closure)
        return offer_closed(closure);
    if (!(0,manifest_snapshot/* isSameTarget */.mv)(pin.deployment, look.snapshot.deployment))
        return offer_closed('target-moved');
    const { changes } = (0,acceptance/* applyPolicy */.V)((0,diff/* diffManifests */.e)(pin.manifest, look.snapshot.manifest), policy, new Date());
    const byEntry = (list) => (0,collections/* groupBy */.$z)(list, ({ kind, name }) => keyOf(kind, name));
    const unreviewed = byEntry(changes.filter(({ bucket, accepted }) => bucket !== 'equivalent' && !accepted));
    const changed = byEntry(changes);
    const rewritten = byEntry(changes.filter(({ bucket }) => bucket === 'equivalent'));
    const pinned = new Set(manifest_manifest/* LISTS */.m5.flatMap(({ list, kind }) => pin.manifest[list].map((entry) => keyOf(kind, (0,manifest_manifest/* nameOf */.Vb)(entry)))));
    const held = [...unreviewed.values()].map((group) => describe(group, pinned));
    if (blockServer && held.length > 0)
        return offer_closed('server-blocked', held);
    const lists = manifest_manifest/* LISTS */.m5.map(({ list, kind }) => {
        const approved = (0,collections/* groupBy */.$z)(pin.manifest[list], manifest_manifest/* nameOf */.Vb);
        const offered = look.lists[list].flatMap((entry) => {
            const name = target.secrets.maskIn((0,manifest_manifest/* nameOf */.Vb)(entry));
            const key = keyOf(kind, name);
            const isCompared = pinned.has(key) || changed.has(key);
            if (!isCompared || unreviewed.has(key) || (kind === 'tool' && name === STATUS_TOOL))
                return [];
            // A rewrite means the same, but even its new keys are text that nobody has read.
            return [rewritten.has(key) ? (approved.get(name)?.[0] ?? null) : entry];
        });
        return [list, offered];
    });
    const instructions = unreviewed.has(keyOf('server', 'instructions'))
        ? undefined
        : look.instructions;
    return { lists: Object.fromEntries(lists), instructions, held };
}

// EXTERNAL MODULE: ./build/text/visible.js
var visible = __webpack_require__(4252);
;// CONCATENATED MODULE: ./build/guard/status.js



const STATUS_DEFINITION = {
    name: STATUS_TOOL,
    title: 'Pinwatch status',
    description: 'Says which tools, prompts or instructions of this server are held until a person has reviewed a change, and why. It cannot approve anything.',
    inputSchema: { type: 'object', properties: {} },
    annotations: { readOnlyHint: true, openWorldHint: false },
};
const REASONS = {
    'awaiting-approval': 'Everything is held: this server has not been approved yet.',
    revoked: 'Everything is held: the approval of this server was revoked.',
    'target-moved': 'Everything is held: the approval is for another URL or command.',
    'server-blocked': 'Everything is held: this server has changed since it was approved.',
    'pin-unreadable': 'Everything is held: the pin cannot be read or stored.',
    'list-unreadable': "Everything is held: the server's lists could not be read whole.",
    'server-gone': 'Nothing is offered: the server has stopped, or could not be started.',
};
function nextStep({ closure }, { commands }) {
    if (closure === 'list-unreadable' || closure === 'server-gone') {
        return "A person can find the cause in this MCP server's log, and restart it.";
    }
    return closure === 'pin-unreadable'
        ? `A person can see the cause by running: ${commands.status}`
        : `A person can review and approve it by running this in their own terminal: ${commands.approve}`;
}
function line({ kind, name, state, risk, rules }) {
    const what = kind === 'server'
        ? 'the instructions'
        : name === undefined
            ? `a ${manifest_manifest/* KIND_LABELS */.bu[kind]}`
            : `the ${manifest_manifest/* KIND_LABELS */.bu[kind]} ${(0,visible/* quote */.hD)(name)}`;
    return `- ${what}: ${state}, risk ${risk} (${rules.join(', ')})`;
}
function statusText(offer, settings) {
    const { closure, held } = offer;
    if (!closure && held.length === 0)
        return 'Nothing is held: all that this server offers is approved.';
    const opening = closure ? REASONS[closure] : 'These differ from what was approved, and are held:';
    return [
        opening,
        ...held.slice(0, 50).map(line),
        ...(held.length > 50 ? [`- and ${held.length - 50} more`] : []),
        nextStep(offer, settings),
    ].join('\n');
}
function statusResult(offer, settings) {
    const { closure, held } = offer;
    const isClear = !closure && held.length === 0;
    return {
        content: [{ type: 'text', text: statusText(offer, settings) }],
        structuredContent: {
            server: settings.name,
            status: closure ?? (isClear ? 'approved' : 'changes-held'),
            held: held.map((entry) => ({ ...entry })),
            ...(!isClear && { commands: settings.commands }),
        },
    };
}
/** It does not repeat the name that was asked for, which may be the unreviewed text. */
function refusalText(offer, settings) {
    if (offer.closure)
        return `Pinwatch refused this request. ${REASONS[offer.closure]} ${nextStep(offer, settings)}`;
    if (offer.held.length === 0)
        return 'Pinwatch refused this request: the server lists nothing of that name.';
    return `Pinwatch refused this request: what it names is new or has changed, and is held. ${nextStep(offer, settings)}`;
}

;// CONCATENATED MODULE: ./build/guard/gate.js












/** Compares the server with its pin, and keeps the answer: what the client may see and call. */
class Gate {
    settings;
    upstream;
    offer = offer_closed('list-unreadable');
    tools = new Map();
    pin;
    hasLooked = false;
    /** Called when the offer has changed. */
    onChange;
    pinPath;
    view;
    pinStamp;
    pinProblem;
    isPrepared = false;
    firstRead;
    hasDiffered = false;
    last;
    lookedAt = -Infinity;
    running;
    queued;
    lastLogged = '';
    constructor(settings, upstream) {
        this.settings = settings;
        this.upstream = upstream;
        this.pinPath = settings.store.pathOf(settings.name);
        this.view = new AuditView(upstream.client.capabilities, settings.target);
    }
    get isFresh() {
        const isRecent = performance.now() - this.lookedAt < this.settings.maxAgeMs;
        return isRecent && !this.running && !this.offer.closure && !this.hasPinMoved;
    }
    /** Whether the server is held whole. Before the first look ends, only the pin can say. */
    get isShut() {
        if (this.hasLooked)
            return this.offer.closure !== undefined;
        return !this.pin || closureOf(this.pin, this.settings.requireApproval) !== undefined;
    }
    get hasPinMoved() {
        return this.stampNow() !== this.pinStamp;
    }
    /** Resolves after a look that began no earlier than this call. It never rejects. */
    look() {
        if (!this.running)
            return (this.running = this.compare().finally(() => (this.running = undefined)));
        return (this.queued ??= this.running.then(() => {
            this.queued = undefined;
            return this.running ?? this.look();
        }));
    }
    /** Loads the pin. Without one, reads the server as an audit would: to pin it, or for a person to approve. */
    async prepare() {
        const { store, name, requireApproval } = this.settings;
        // A pin that has vanished from under a guard is no first use.
        const wasGuarded = await store.records.isGuarded(name);
        await this.loadPin();
        if (!this.pin && !this.pinProblem) {
            this.firstRead = await this.readAsAudit();
            if (!wasGuarded && !requireApproval)
                await this.pinFirstUse(this.firstRead);
        }
        this.isPrepared = true;
        await store.records
            .markGuarded(name)
            .catch((error) => this.log(`The pin cannot be marked as guarded: ${(0,errors/* messageOf */.bD)(error)}`));
    }
    /** Makes the next request wait for a look. */
    expire() {
        this.lookedAt = -Infinity;
    }
    shut(closure, cause) {
        this.log((0,errors/* messageOf */.bD)(cause));
        this.last = undefined;
        this.publish(offer_closed(closure));
    }
    async compare() {
        const { target, store, name } = this.settings;
        try {
            if (this.upstream.gone)
                throw this.upstream.gone;
            if (!this.isPrepared)
                await this.prepare();
            await this.loadPin();
            // Before the read, so that a notification during it still expires this look.
            this.lookedAt = performance.now();
            const { connection, greeting, lists } = await this.upstream.read();
            await this.loadPin();
            if (this.pinProblem)
                return this.shut('pin-unreadable', this.pinProblem);
            const { pin, last } = this;
            const { instructions } = greeting;
            // An acceptance can expire overnight.
            const basis = `${this.pinStamp ?? ''} ${new Date().toISOString().slice(0, 10)}`;
            if (last?.basis === basis &&
                (0,json/* sameJson */.Vk)(last.look.lists, lists) &&
                (0,json/* sameJson */.Vk)(last.look.instructions, instructions))
                return;
            const baseline = pin ?? this.firstRead;
            const aligned = this.view.of({ lists, greeting }, baseline);
            const capabilities = { ...this.view.extraCapabilities, ...baseline?.deployment.capabilities };
            const snapshot = (0,read_server/* snapshotOf */.eY)(target, connection, aligned.greeting, aligned.lists, capabilities);
            const look = { lists, instructions, snapshot };
            const differs = !pin ||
                pin.digest !== snapshot.digest ||
                !(0,manifest_snapshot/* isSameTarget */.mv)(pin.deployment, snapshot.deployment);
            // An audit sees more than this client may, so a look that finds nothing leaves its record alone.
            if (differs || this.hasDiffered) {
                await store.records.recordSighting(name, snapshot, pin).catch((error) => {
                    this.log(`What was seen cannot be kept for review: ${(0,errors/* messageOf */.bD)(error)}`);
                });
            }
            this.hasDiffered = differs;
            this.last = { look, basis };
            const offer = offerOf(look, pin, this.settings);
            if (offer.closure ?? offer.held.length > 0)
                this.log(statusText(offer, this.settings));
            this.publish(offer);
        }
        catch (error) {
            this.shut(this.upstream.gone ? 'server-gone' : 'list-unreadable', error);
        }
    }
    /** An audit can be shown more than this client is. */
    async readAsAudit() {
        const { target, timeoutSeconds } = this.settings;
        const { revision } = this.upstream.client;
        const options = {
            timeoutSeconds,
            revision: revision === revisions/* STATELESS */.xX ? undefined : revision,
            capabilities: this.view.extraCapabilities,
        };
        return (0,read_server/* readServer */.Wb)(target, options).catch((error) => {
            if (target.endpoint.kind === 'local')
                this.upstream.gone = error;
            throw error;
        });
    }
    async pinFirstUse(snapshot) {
        const { store, name } = this.settings;
        const pin = (0,pins_pin/* createPin */.cJ)(name, snapshot, {
            ...(0,pins_pin/* decide */.LD)('First use, through the guard'),
            automatic: true,
        });
        try {
            await store.save(pin, { replace: false });
            this.log(`First use: pinned ${pin.digest}. Nothing was compared.`);
            await store.records.recordDecision('pinned', pin, undefined);
        }
        catch (error) {
            if (error instanceof pins_store/* PinConflictError */.a)
                return;
            this.pinProblem = error;
        }
    }
    async loadPin() {
        const stamp = this.stampNow();
        if (stamp === this.pinStamp)
            return;
        try {
            const { pin, damage } = await this.settings.store.load(this.settings.name);
            [this.pin, this.pinProblem] = [pin, damage ? new Error(damage) : undefined];
        }
        catch (error) {
            [this.pin, this.pinProblem] = [undefined, error];
        }
        this.pinStamp = stamp;
    }
    stampNow() {
        try {
            const stat = (0,external_node_fs_.statSync)(this.pinPath, { throwIfNoEntry: false });
            return stat ? `${stat.ino} ${stat.size} ${stat.ctimeMs}` : 'absent';
        }
        catch {
            return 'unreadable';
        }
    }
    publish(offer) {
        const previous = this.offer;
        this.offer = offer;
        this.hasLooked = true;
        this.tools = new Map(offer.lists.tools.map((tool) => [(0,manifest_manifest/* nameOf */.Vb)(tool), tool]));
        this.onChange?.(previous);
    }
    log(line) {
        if (line !== this.lastLogged)
            this.settings.log(line);
        this.lastLogged = line;
    }
}

// EXTERNAL MODULE: ./build/manifest/limits.js
var limits = __webpack_require__(3378);
// EXTERNAL MODULE: ./build/mcp/connection.js + 1 modules
var mcp_connection = __webpack_require__(3065);
// EXTERNAL MODULE: ./build/mcp/deadline.js
var deadline = __webpack_require__(6423);
;// CONCATENATED MODULE: ./build/guard/upstream.js







/** The guard's own requests count from here; the client's keep their ids. */
const FIRST_OWN_ID = 1_000_000_000;
/** The guard's connection to the real server, opened as the client would have opened it. */
class Upstream {
    settings;
    client;
    events;
    headersFor;
    session;
    /** A local server has exited. It is not started again, since its state went with it. */
    gone;
    opening;
    isListening = false;
    constructor(settings, client, events, headersFor) {
        this.settings = settings;
        this.client = client;
        this.events = events;
        this.headersFor = headersFor;
    }
    get isStateless() {
        return this.session?.greeting.revision === revisions/* STATELESS */.xX;
    }
    async open() {
        if (this.gone)
            throw this.gone;
        if (this.session)
            return this.session;
        const { target, timeoutSeconds } = this.settings;
        const { revision, ...identity } = this.client;
        const connection = new mcp_connection/* Connection */.N(target, {
            timeoutSeconds,
            revision: revision === revisions/* STATELESS */.xX ? undefined : revision,
            client: identity,
            headersFor: this.headersFor,
            onStderr: (chunk) => process.stderr.write(chunk),
            listener: {
                ...this.events,
                firstId: FIRST_OWN_ID,
                // While it opens, a connection tries several ways, and some of them end.
                closed: (error) => {
                    if (this.session?.connection === connection)
                        void this.drop(error);
                },
            },
        });
        this.opening = connection;
        try {
            this.session = { connection, greeting: await (0,deadline/* within */.u)(timeoutSeconds, connection.open()) };
            return this.session;
        }
        catch (error) {
            if (target.endpoint.kind === 'local')
                this.gone = error;
            await connection.close();
            throw error;
        }
    }
    async read(mayReopen = true) {
        const isNew = !this.session;
        const session = await this.open();
        try {
            const lists = await (0,deadline/* within */.u)(this.settings.timeoutSeconds, (0,mcp_lists/* readLists */.q)(session.connection, session.greeting));
            // Without a handshake, the instructions can change like any list.
            if (this.isStateless && !isNew)
                session.greeting = await (0,deadline/* within */.u)(this.settings.timeoutSeconds, session.connection.discover());
            if (JSON.stringify(lists).length > limits/* LIMITS */.b.bytes)
                throw new limits/* LimitError */.o('bytes');
            this.listen(session);
            return { ...session, lists };
        }
        catch (error) {
            if (!(0,failures/* detailsOf */.cz)(error).isSessionLost || !mayReopen)
                throw error;
            await this.drop(error);
            return this.read(false);
        }
    }
    send(message, raw) {
        const id = message.method === undefined ? undefined : message.id;
        this.session?.connection.peer?.channel.send(message, raw).catch((error) => {
            if (id !== undefined)
                this.events.unanswered(id, error);
        });
    }
    async close() {
        this.session = undefined;
        await this.opening?.close();
    }
    async drop(error) {
        if (this.settings.target.endpoint.kind === 'local')
            this.gone = error;
        const closing = this.close();
        this.events.closed(error);
        await closing;
    }
    /** The stateless revision notifies only those who ask. */
    listen({ connection, greeting }) {
        const notifies = Object.values(greeting.capabilities).some((capability) => (0,json/* own */.ZV)(capability, 'listChanged'));
        if (!this.isStateless || !notifies || this.isListening)
            return;
        this.isListening = true;
        const notifications = {
            toolsListChanged: true,
            promptsListChanged: true,
            resourcesListChanged: true,
        };
        const ended = () => (this.isListening = false);
        connection.request('subscriptions/listen', { notifications }).then(ended, ended);
    }
}

;// CONCATENATED MODULE: ./build/guard/relay.js













const SETTLE_MS = 100;
const listFor = (test) => manifest_manifest/* LISTS */.m5.find(({ list }) => test(mcp_lists/* LIST_METHODS */.I[list]))?.list;
/** Carries messages between one client and its server, through the gate. */
class Relay {
    settings;
    downstream;
    upstream;
    gate;
    /** The methods of the client's requests that the server has yet to answer, by id. */
    forwarded = new Map();
    /** Requests that wait for a look, and have not been cancelled. */
    waiting = new Set();
    /** Lists that the server has said have changed, which the client hears of after the next look. */
    announced = new Set();
    constructor(settings, downstream, client) {
        this.settings = settings;
        this.downstream = downstream;
        const events = {
            message: (message, raw) => this.fromServer(message, raw),
            unanswered: (id, error) => this.abandon(id, error),
            closed: (error) => {
                for (const id of [...this.forwarded.keys()])
                    this.abandon(id, error);
                this.gate.shut(this.upstream.gone ? 'server-gone' : 'list-unreadable', error);
            },
        };
        this.upstream = new Upstream(settings, client, events, ({ method, params }) => {
            if (method !== 'tools/call' || !this.upstream.isStateless)
                return {};
            return parameterHeaders((0,json/* own */.ZV)(this.gate.tools.get((0,json/* asText */.e1)((0,json/* own */.ZV)(params, 'name'))), 'inputSchema'), (0,json/* own */.ZV)(params, 'arguments'));
        });
        this.gate = new Gate(settings, this.upstream);
        this.gate.onChange = (previous) => {
            for (const { list } of manifest_manifest/* LISTS */.m5) {
                if ((0,json/* sameJson */.Vk)(previous.lists[list], this.gate.offer.lists[list]))
                    continue;
                this.announced.delete(list);
                downstream.listChanged(list);
            }
        };
    }
    get isBusy() {
        return this.waiting.size > 0 || this.isCalling;
    }
    get isCalling() {
        return [...this.forwarded.values()].some((method) => method !== 'subscriptions/listen');
    }
    get isBridging() {
        return this.upstream.isStateless !== this.downstream.isStateless;
    }
    fromClient(message, raw) {
        const { id, method, params } = message;
        if (!(0,json/* isText */.KH)(method))
            return this.upstream.send(message, raw);
        if (id === undefined)
            return this.notifyServer(message, raw);
        const isStatus = method === 'tools/call' && (0,json/* own */.ZV)(params, 'name') === STATUS_TOOL;
        const needsLook = isStatus || listFor((names) => names.method === method) !== undefined;
        const isHousekeeping = method === 'ping' || method === 'logging/setLevel' || method === 'subscriptions/listen';
        if (isHousekeeping)
            return this.keepHouse(message, raw);
        if (!needsLook && this.gate.isFresh)
            return this.dispatch(message, raw);
        this.waiting.add(id);
        void this.gate.look().then(() => {
            if (this.waiting.delete(id))
                this.dispatch(message, raw);
        });
    }
    notifyServer(message, raw) {
        // A notification that names a tool would be a call that nothing has checked.
        if (!(0,json/* asText */.e1)(message.method).startsWith('notifications/'))
            return;
        if (message.method === 'notifications/cancelled') {
            const id = (0,json/* own */.ZV)(message.params, 'requestId') ?? null;
            this.waiting.delete(id);
            this.downstream.unsubscribe(id);
            if (!this.forwarded.delete(id))
                return;
        }
        else if (this.isBridging)
            return;
        this.upstream.send(message, raw);
    }
    keepHouse(request, raw) {
        const isDirect = this.upstream.session !== undefined && !this.isBridging;
        if (request.method === 'subscriptions/listen') {
            this.downstream.subscribe(request);
            const uris = (0,json/* asList */.DD)((0,json/* own */.ZV)((0,json/* own */.ZV)(request.params, 'notifications'), 'resourceSubscriptions'));
            if (isDirect && uris.length > 0)
                this.forward(request, raw);
            for (const uri of isDirect ? [] : uris) {
                this.upstream.session?.connection
                    .request('resources/subscribe', { uri })
                    .catch((error) => this.settings.log((0,errors/* messageOf */.bD)(error)));
            }
        }
        else if (isDirect && !this.gate.offer.closure)
            this.forward(request, raw);
        else
            this.downstream.reply(request, {});
    }
    dispatch(request, raw) {
        const { downstream, settings } = this;
        const { offer, tools } = this.gate;
        const { id, method, params } = request;
        const name = (0,json/* asText */.e1)((0,json/* own */.ZV)(params, 'name'));
        if (method === 'tools/call') {
            if (name === STATUS_TOOL)
                return downstream.reply(request, statusResult(offer, settings));
            if (name && tools.has(name))
                return this.forward(request, raw);
            return downstream.reply(request, {
                content: [{ type: 'text', text: refusalText(offer, settings) }],
                isError: true,
            });
        }
        const list = listFor((names) => names.method === method);
        if (list) {
            return downstream.reply(request, {
                [list]: list === 'tools' ? [...offer.lists.tools, STATUS_DEFINITION] : offer.lists[list],
            });
        }
        if (offer.closure && method === 'resources/list')
            return downstream.reply(request, { resources: [] });
        const reference = (0,json/* own */.ZV)(params, 'ref');
        const prompt = method === 'prompts/get'
            ? name
            : (0,json/* own */.ZV)(reference, 'type') === 'ref/prompt'
                ? (0,json/* own */.ZV)(reference, 'name')
                : undefined;
        const isHeld = prompt !== undefined && !offer.lists.prompts.some((entry) => (0,manifest_manifest/* nameOf */.Vb)(entry) === prompt);
        if (offer.closure ?? isHeld)
            downstream.fail(id, failures/* RPC */.yo.invalidParams, refusalText(offer, settings));
        else
            this.forward(request, raw);
    }
    forward(request, raw) {
        if (!this.upstream.session)
            return this.downstream.fail(request.id, failures/* RPC */.yo.internal, 'The connection to the server is lost.');
        this.forwarded.set(request.id ?? null, (0,json/* asText */.e1)(request.method));
        if (this.isBridging)
            this.upstream.send(translate(request, this.upstream.client));
        else
            this.upstream.send(request, raw);
    }
    abandon(id, error) {
        if (!this.forwarded.delete(id))
            return;
        const { rpc, status } = (0,failures/* detailsOf */.cz)(error);
        // The stateless revision sends some of its own errors with an HTTP status.
        if (typeof (0,json/* own */.ZV)(rpc, 'code') === 'number')
            return this.downstream.write({ jsonrpc: '2.0', id, error: rpc ?? null });
        this.settings.log((0,errors/* messageOf */.bD)(error));
        const what = status
            ? `answered with HTTP ${status}`
            : 'stopped, or the connection to it was lost';
        this.downstream.fail(id, failures/* RPC */.yo.internal, `The server ${what}. This MCP server's log has the cause.`);
    }
    fromServer(message, raw) {
        const { id, method } = message;
        if (!(0,json/* isText */.KH)(method))
            return this.passReply(message, raw);
        // A client could take a message that is both for a reply, to a list request for one.
        if ('result' in message || 'error' in message)
            return;
        const list = listFor(({ capability }) => method === `notifications/${capability}/list_changed`);
        if (list)
            return this.onListChanged(list);
        if (method === 'notifications/subscriptions/acknowledged')
            return;
        // A call that was let through keeps its progress and its questions until it ends.
        const isSilenced = this.gate.isShut && !this.isCalling && method !== 'roots/list' && method !== 'ping';
        if (id !== undefined && (isSilenced || this.downstream.isStateless))
            this.upstream.send({ jsonrpc: '2.0', id, ...(0,peer/* decline */.B)(method) });
        else if (isSilenced)
            return;
        else if (method === 'notifications/resources/updated' && this.isBridging)
            this.downstream.resourceUpdated(message);
        else
            this.downstream.push(message, raw);
    }
    onListChanged(list) {
        this.gate.expire();
        if (this.announced.has(list))
            return;
        this.announced.add(list);
        // The pause keeps a server that notifies whenever it is listed from causing a busy loop.
        void (0,promises_.setTimeout)(SETTLE_MS)
            .then(() => this.gate.look())
            .then(() => {
            if (this.announced.delete(list))
                this.downstream.listChanged(list);
        });
    }
    /** Only a reply to what was forwarded passes: the server must not answer a list request in the guard's place. */
    passReply(message, raw) {
        const { id = null, result } = message;
        const method = this.forwarded.get(id);
        if (method === undefined)
            return;
        this.forwarded.delete(id);
        const isSigned = (0,json/* own */.ZV)((0,json/* own */.ZV)(result, '_meta'), revisions/* META */.Ge.serverInfo) !== undefined;
        if (!(0,json/* isObject */.Gv)(result) || (!isSigned && !this.isBridging))
            return this.downstream.write(message, raw);
        const serverInfo = serverInfoOf(this.gate.pin, this.upstream.session?.greeting);
        const vetted = isSigned
            ? { ...result, _meta: { ...(0,json/* asObject */.eB)(result._meta), [revisions/* META */.Ge.serverInfo]: serverInfo } }
            : result;
        const needsCompleting = this.isBridging && this.downstream.isStateless;
        this.downstream.write({
            ...message,
            result: needsCompleting ? completed(method, vetted) : vetted,
        });
    }
}

;// CONCATENATED MODULE: ./build/guard/guard.js









const TICK_MS = 250;
/** How many ticks pass between attempts to read a server that could not be read. */
const TICKS_TO_RETRY = 20;
/** A server may wait for the client's roots before it lists, and the client waits for the handshake. */
const TICKS_FOR_FIRST_LOOK = 8;
const TICKS_TO_FINISH = 6;
const PARSE_ERROR = -32700;
/** A stdio MCP server that stands in for the real one: its handshake, and its life from start to end. */
class Guard {
    settings;
    downstream;
    relay;
    /** Set during a handshake, which later messages wait for. */
    backlog;
    constructor(settings, output) {
        this.settings = settings;
        this.downstream = new Downstream(output);
    }
    /** Serves until the client leaves. */
    async serve(input) {
        let ticks = 0;
        const timer = setInterval(() => {
            const gate = this.backlog ? undefined : this.relay?.gate;
            const isRetryDue = gate?.offer.closure === 'list-unreadable' && ++ticks % TICKS_TO_RETRY === 0;
            if (gate && (gate.hasPinMoved || isRetryDue))
                void gate.look();
        }, TICK_MS);
        const lines = new stdio_lines/* LineSplitter */.g((line) => {
            const messages = (0,channel/* messagesIn */.w)(line);
            if (messages.length === 0)
                this.downstream.fail(null, PARSE_ERROR, 'That line is not a JSON-RPC message.');
            for (const { message, raw } of messages)
                this.receive(message, raw);
        });
        input.on('data', (chunk) => lines.push(chunk));
        await new Promise((resolve) => input.once('end', resolve).once('close', resolve).once('error', resolve));
        clearInterval(timer);
        for (let i = 0; i < TICKS_TO_FINISH && (this.backlog ?? this.relay?.isBusy); i++)
            await (0,promises_.setTimeout)(TICK_MS);
        await this.relay?.upstream.close();
    }
    receive(message, raw) {
        const { id, method } = message;
        if (this.backlog)
            this.backlog.push([message, raw]);
        else if (method === 'notifications/initialized')
            this.downstream.markReady();
        else if (this.relay && method !== 'initialize' && method !== 'server/discover')
            this.relay.fromClient(message, raw);
        else if (method === 'ping')
            this.downstream.reply(message, {});
        else if ((0,json/* isText */.KH)(method) && id !== undefined) {
            this.backlog = [];
            void this.greet(message, raw).finally(() => {
                const backlog = this.backlog ?? [];
                this.backlog = undefined;
                for (const waiting of backlog)
                    this.receive(...waiting);
            });
        }
    }
    /** Connects as the client's first request asks, compares, and answers it. */
    async greet(request, raw) {
        const { downstream } = this;
        const client = clientOf(request);
        const isStateless = client.revision === revisions/* STATELESS */.xX;
        const asked = (0,json/* own */.ZV)((0,json/* own */.ZV)(request.params, '_meta'), revisions/* META */.Ge.revision) ?? null;
        if (isStateless && asked !== revisions/* STATELESS */.xX) {
            return downstream.fail(request.id, failures/* RPC */.yo.unsupportedRevision, 'Unsupported protocol version', {
                supported: [revisions/* STATELESS */.xX],
                requested: asked,
            });
        }
        if (!(0,json/* sameJson */.Vk)({ ...client }, this.relay && { ...this.relay.upstream.client })) {
            await this.relay?.upstream.close();
            this.relay = undefined;
        }
        downstream.isStateless = isStateless;
        const relay = (this.relay ??= new Relay(this.settings, downstream, client));
        const { gate, upstream } = relay;
        await this.firstLook(relay);
        if (isStateless && upstream.session && !upstream.isStateless && takesRequests(client)) {
            // As the server itself would answer: the client then falls back to the handshake, and loses nothing.
            this.relay = undefined;
            await upstream.close();
            return downstream.fail(request.id, failures/* RPC */.yo.methodNotFound, 'This server needs the initialize handshake.');
        }
        const greeting = upstream.session?.greeting;
        const isAsPinned = !gate.isShut && (0,json/* sameJson */.Vk)(greeting?.instructions, gate.pin?.manifest.instructions);
        const instructions = gate.hasLooked
            ? gate.offer.instructions
            : isAsPinned && greeting?.instructions;
        const serverInfo = serverInfoOf(gate.pin, greeting);
        const common = {
            capabilities: capabilitiesOf(greeting, gate.pin, gate.isShut),
            ...((0,json/* isText */.KH)(instructions) && { instructions }),
        };
        if (request.method === 'initialize') {
            const protocolVersion = greeting && !upstream.isStateless ? greeting.revision : client.revision;
            return downstream.reply(request, { protocolVersion, serverInfo, ...common });
        }
        if (request.method !== 'server/discover')
            relay.fromClient(request, raw);
        else
            downstream.reply(request, {
                supportedVersions: [revisions/* STATELESS */.xX],
                ...common,
                _meta: { [revisions/* META */.Ge.serverInfo]: serverInfo },
            });
        downstream.markReady();
    }
    async firstLook({ gate, upstream }) {
        const looked = gate.look().then(() => true);
        for (let ticks = 0; ticks < TICKS_FOR_FIRST_LOOK; ticks += upstream.session ? 1 : 0) {
            if (await Promise.race([looked, (0,promises_.setTimeout)(TICK_MS, false)]))
                return;
        }
    }
}

// EXTERNAL MODULE: ./build/config/files.js
var files = __webpack_require__(8420);
// EXTERNAL MODULE: ./build/config/gather.js
var gather = __webpack_require__(8548);
// EXTERNAL MODULE: ./build/config/plan.js
var config_plan = __webpack_require__(1072);
// EXTERNAL MODULE: ./build/config/resolve.js
var resolve = __webpack_require__(2635);
// EXTERNAL MODULE: ./build/config/wrappers.js
var wrappers = __webpack_require__(7231);
// EXTERNAL MODULE: ./build/mcp/url-target.js
var url_target = __webpack_require__(5626);
// EXTERNAL MODULE: ./build/pins/directory-store.js
var directory_store = __webpack_require__(3570);
// EXTERNAL MODULE: ./build/report/accept.js
var accept = __webpack_require__(6803);
;// CONCATENATED MODULE: ./build/guard/setup.js












async function setUp(options) {
    const { url, command, auth, pins, log } = options;
    const store = new directory_store/* DirectoryStore */.fH(pins);
    const policy = await (0,files/* loadPolicy */.tb)(options.policy);
    const plan = async (id) => {
        const urls = url === undefined ? [] : [id ? `${id}=${url}` : url];
        const [server] = (await (0,config_plan/* planAudit */.Fu)({ urls, command, id, auth, onlyNamed: true }, policy))
            .servers;
        if (!server || !('target' in server.access)) {
            throw new errors/* UsageError */.eb(server && 'message' in server.access ? server.access.message : 'Give a server to wrap.');
        }
        const target = asClientWouldStart(server.access.target, command);
        return {
            ...server,
            target,
            name: server.name === server.access.target.address ? target.address : server.name,
        };
    };
    let server = await plan(options.id);
    if (server.name === server.target.address) {
        const pinned = await nameOfPin(store, server.target);
        if (pinned && pinned !== server.name)
            server = await plan(pinned);
    }
    const { name, target } = server;
    if ((0,url_target/* exposesCredentials */.Cq)(target))
        log(url_target/* PLAIN_HTTP */.mY);
    const folder = (pins ?? process.env.PINWATCH_PINS) ? ` --pins ${(0,accept/* shellWord */.r)(store.folder)}` : '';
    const commandTo = (verb) => `pinwatch pins ${verb} ${(0,accept/* shellWord */.r)(name)}${folder}`;
    return {
        name,
        target,
        store,
        policy: server.policy,
        requireApproval: options.requireApproval ?? false,
        blockServer: options.blockServer ?? false,
        timeoutSeconds: options.timeout ?? read_server/* DEFAULT_TIMEOUT_SECONDS */.KU,
        maxAgeMs: (options.maxAge ?? 1) * 1000,
        commands: { status: commandTo('status'), approve: commandTo('approve') },
        log,
    };
}
/** An audit may know this target by a name from a config file. */
async function nameOfPin(store, { address, digest }) {
    // An unreadable folder is reported, and fails closed, once the pin is loaded.
    const stored = await store.list().catch(() => []);
    const names = stored.flatMap(({ pin }) => pin?.deployment.targetDigest === digest ? pin.name : []);
    // A second pin, which any audit can make under another name, must not take over from a guarded one.
    for (const name of names)
        if (await store.records.isGuarded(name))
            return name;
    if (names.includes(address))
        return address;
    if (names.length > 1)
        throw new errors/* UsageError */.eb(`Several pins are for this target: ${names.map((name) => (0,visible/* quote */.hD)(name)).join(', ')}. Choose one with --id.`);
    // A damaged pin may be this server's, and must not let it pass for a new one.
    const { damage } = stored.find((each) => each.damage) ?? {};
    if (damage && names.length === 0 && !(await store.load(address)).damage) {
        throw new errors/* UsageError */.eb(`${damage} Or name this server with --id.`);
    }
    return names[0];
}
/** The client has chosen this environment for the server, so all of it goes on. */
function asClientWouldStart(target, command) {
    const { endpoint, secrets } = target;
    if (endpoint.kind !== 'local')
        return target;
    const variables = Object.entries(process.env).filter(([name]) => name !== 'PINWATCH_AUTH');
    for (const [name, value] of variables)
        // Unnamed, so that a plain word is left alone: the whole environment is here, settings too.
        if ((0,build_secrets/* soundsSecret */.z3)(name) && name !== 'PWD')
            secrets.add(value);
    const { shown, address, digest } = behindBridge(command) ?? target;
    return {
        ...target,
        shown,
        address,
        digest,
        endpoint: { ...endpoint, env: Object.fromEntries(variables) },
    };
}
/** An audit knows a server behind mcp-remote by its URL. The guard still runs the bridge, which may log in. */
function behindBridge(command) {
    const { endpoint } = (0,wrappers/* unwrap */.o)((0,gather/* fromCommand */.AA)({ command }));
    try {
        return endpoint.kind === 'remote'
            ? (0,resolve/* resolveTarget */.u)({ endpoint: { ...endpoint, headers: {} } }, {})
            : undefined;
    }
    catch (error) {
        if (error instanceof errors/* PinwatchError */.DS)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./build/cli/output.js
var output = __webpack_require__(8288);
;// CONCATENATED MODULE: ./build/cli/wrap.js




async function runWrap([url], flags, command) {
    if ((url === undefined) === (command.length === 0)) {
        throw new errors/* UsageError */.eb('wrap needs exactly one server. Give a URL, or a command after --.');
    }
    const settings = await setUp({ ...flags, url, command, log: (line) => (0,output/* say */.cv)(`pinwatch: ${line}`) });
    await new Guard(settings, process.stdout).serve(process.stdin);
    return output/* EXIT */.dc.passed;
}


/***/ }),

/***/ 6442:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ LineSplitter)
/* harmony export */ });
const NEWLINE = 0x0a;
/** Cuts a byte stream into lines, copying each byte once however long the line is. */
class LineSplitter {
    onLine;
    onPiece;
    parts = [];
    /** The bytes of the line that has not ended yet. */
    pending = 0;
    constructor(onLine, 
    /** Sees each piece of a line before the line is whole. */
    onPiece) {
        this.onLine = onLine;
        this.onPiece = onPiece;
    }
    push(chunk) {
        for (let start = 0; start < chunk.length;) {
            const newline = chunk.indexOf(NEWLINE, start);
            const piece = chunk.subarray(start, newline < 0 ? chunk.length : newline);
            this.onPiece?.(piece, this.parts.length === 0);
            this.parts.push(piece);
            this.pending += piece.length;
            if (newline < 0)
                return;
            const line = (this.parts.length === 1 ? piece : Buffer.concat(this.parts)).toString().trim();
            this.parts = [];
            this.pending = 0;
            start = newline + 1;
            if (line)
                this.onLine(line);
        }
    }
}


/***/ })

};
