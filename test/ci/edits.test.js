import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { EDIT_ACTIONS } from "../../server/src/advisories/advisory.js";
import { applyChanges } from "../../server/src/features/fixes/changes.js";
import { editFor } from "../../server/src/features/fixes/edits.js";
import { fixText } from "../../server/src/features/fixes/fix-file.js";
import { variantOf } from "../../server/src/analysis/document.js";
import { analysisOf, pathOf } from "../support/analysis.js";
import { findingsIn, libraryKnowing, subjectOf } from "../support/core.js";

const object = (apiVersion, kind, rest, metadata) => ({
  apiVersion,
  kind,
  metadata: { name: "a", ...metadata },
  ...rest,
});
const pod = (spec) => object("v1", "Pod", { spec: { containers: [{ name: "c", image: "i" }], ...spec } });
const nfs = (server) => pod({ volumes: [{ name: "v", nfs: { server, path: "/d" } }] });
const ports = (port) => pod({ containers: [{ name: "c", image: "i", ports: [port] }] });
const secrets = (...names) => pod({ imagePullSecrets: names.map((name) => ({ name })) });
const ingress = (spec, metadata) => object("networking.k8s.io/v1", "Ingress", { spec }, metadata);
const policy = (cidr) =>
  object("networking.k8s.io/v1", "NetworkPolicy", {
    spec: { podSelector: {}, ingress: [{ from: [{ ipBlock: { cidr } }] }] },
  });
const role = (verbs) =>
  object("rbac.authorization.k8s.io/v1", "Role", { rules: [{ apiGroups: [""], resources: ["pods/exec"], verbs }] });
const cronJob = (apiVersion) => object(apiVersion, "CronJob", { spec: { schedule: "0 0 1 1 1" } });
const service = (port) => ({ service: { name: "web", port } });
const CLASS = "kubernetes.io/ingress.class";
const defaultBackend = service({ number: 80 });

/** The action, what the case shows, the version, and the object before and after. */
const CASES = [
  ["bracket-address", "an NFS server", "1.21.0", nfs("fd00::7"), nfs("[fd00::7]")],
  ["canonical-address", "a range with host bits", "1.34.0", policy("10.0.0.7/24"), policy("10.0.0.0/24")],
  ["set-value", "an API version", "1.25.0", cronJob("batch/v1beta1"), cronJob("batch/v1")],
  [
    "rename-key",
    "a label",
    "1.33.0",
    pod({ nodeSelector: { "beta.kubernetes.io/os": "linux" } }),
    pod({ nodeSelector: { "kubernetes.io/os": "linux" } }),
  ],
  ["add-item", "a verb", "1.35.0", role(["get"]), role(["get", "create"])],
  ["remove", "the last item", "1.33.0", secrets("x", "y", "x"), secrets("x", "y")],
  ["remove", "a middle item", "1.33.0", secrets("x", "x", "y"), secrets("x", "y")],
  [
    "remove",
    "an item's first key",
    "1.34.0",
    ports({ hostIP: "10.0.0.1", containerPort: 80 }),
    ports({ containerPort: 80 }),
  ],
  [
    "remove",
    "an item's last key",
    "1.34.0",
    ports({ containerPort: 80, hostIP: "10.0.0.1" }),
    ports({ containerPort: 80 }),
  ],
  [
    "move",
    "the only annotation",
    "1.33.0",
    ingress({ defaultBackend }, { annotations: { [CLASS]: "nginx" } }),
    ingress({ ingressClassName: "nginx", defaultBackend }),
  ],
  [
    "move",
    "into an empty map",
    "1.33.0",
    ingress({}, { annotations: { [CLASS]: "nginx", b: "c" } }),
    ingress({ ingressClassName: "nginx" }, { annotations: { b: "c" } }),
  ],
  [
    "move",
    "into a missing map",
    "1.33.0",
    ingress(undefined, { annotations: { b: "c", [CLASS]: "nginx" } }),
    ingress({ ingressClassName: "nginx" }, { annotations: { b: "c" } }),
  ],
  [
    "ingress-backend",
    "a port number",
    "1.33.0",
    ingress({ defaultBackend: { serviceName: "web", servicePort: 80 } }),
    ingress({ defaultBackend }),
  ],
  [
    "ingress-backend",
    "a port name first",
    "1.33.0",
    ingress({ defaultBackend: { servicePort: "http", serviceName: "web" } }),
    ingress({ defaultBackend: service({ name: "http" }) }),
  ],
];

const withComments = (value) => stringify(value).replace(/$(?=\n)/gm, (_, at) => ` # it's note ${at}.`);
const STYLES = {
  block: (value) => stringify(value),
  "block with no last line break": (value) => stringify(value).trimEnd(),
  "block with unindented lists": (value) => stringify(value, { indentSeq: false }),
  "single quotes": (value) => stringify(value, { defaultStringType: "QUOTE_SINGLE" }),
  flow: (value) => stringify(value, { collectionStyle: "flow", lineWidth: 0 }),
  "flow on many lines": (value) => stringify(value, { collectionStyle: "flow", lineWidth: 21, minContentWidth: 0 }),
  JSON: (value) => JSON.stringify(value, undefined, 2),
  "JSON on one line": (value) => JSON.stringify(value),
  "JSON with CRLF": (value) => JSON.stringify(value, undefined, 2).replaceAll("\n", "\r\n"),
  CRLF: (value) => stringify(value).replaceAll("\n", "\r\n"),
  comments: withComments,
  "comments with CRLF": (value) => withComments(value).replaceAll("\n", "\r\n"),
};

async function editOf(text, version, action) {
  return editFor((await findingsIn(text, version)).find((finding) => finding.edit?.action === action));
}

const fixed = async (text, settings, { using, file = "main.yaml" } = {}) => {
  const { analysis } = analysisOf({ [file]: text }, settings, { library: using && (await libraryKnowing(using)) });
  return (await analysis.fixed(pathOf(file), "info")).text;
};

test("every action has a case", () => {
  expect(new Set(CASES.map(([action]) => action))).toEqual(new Set(EDIT_ACTIONS));
});

describe.each(CASES)("%s: %s", (action, _, version, before, after) => {
  test.each(Object.keys(STYLES))("%s", async (style) => {
    const text = STYLES[style](before);
    const result = applyChanges(text, (await editOf(text, version, action)).changes);
    expect(style.startsWith("JSON") ? JSON.parse(result) : parse(result)).toEqual(after);
    expect(result.match(/#.*/g)?.sort()).toEqual(text.match(/#.*/g)?.sort());
    expect(result).not.toMatch(style.includes("CRLF") ? /(?<!\r)\n|\r(?!\n)/ : /\r/);
  });
});

const POD = "apiVersion: v1\nkind: Pod\nmetadata: { name: a }\nspec:\n";
const INGRESS = "apiVersion: networking.k8s.io/v1\nkind: Ingress\nmetadata: { name: a }\nspec:\n";

test("edits are repeated until none is left, and comments follow their values", async () => {
  expect(
    await fixed(`${INGRESS}  backend:\n    serviceName: web # ours\n    servicePort: 80 # plain\n`, "1.33.0"),
  ).toBe(
    `${INGRESS}  defaultBackend:\n    service:\n      name: web # ours\n      port:\n        number: 80 # plain\n`,
  );
});

const SOURCES = `${POD}  volumes:\n    - name: v\n      projected:\n        sources:`;
const SOURCE = "{ secret: { name: s } }";

test("overlapping edits take turns", async () => {
  expect(await fixed(`${SOURCES} [${SOURCE}, {}, {}, {}]\n`, "1.33.0")).toBe(`${SOURCES} [${SOURCE}]\n`);
});

test("a repeated pull secret is left, as applying its removal would drop both entries", async () => {
  const text = `${POD}  imagePullSecrets: [{ name: x }, { name: x }]\n`;
  expect(await fixed(text, "1.33.0")).toBe(text);
});

test.each(["1.30.5", "1.34.0"])("a cluster IP keeps its spelling on %s, as it cannot be edited", async (version) => {
  const withAddresses = (external) =>
    stringify(
      object("v1", "Service", { spec: { clusterIP: "FD00::A", clusterIPs: ["FD00::A"], externalIPs: [external] } }),
    );
  expect(await fixed(withAddresses("2001:DB8::1"), version)).toBe(withAddresses("2001:db8::1"));
});

test("a list is never emptied", async () => {
  const volume = `${SOURCES}\n          - {}\n`;
  expect(await fixed(`${volume}          - {}\n`, "1.33.0")).toBe(volume);
});

test("a removal takes its own line break in a file that mixes them", async () => {
  const kept = `        - ${SOURCE}\n`;
  expect(await fixed(`${SOURCES}\r\n${kept}        - {}\n${kept}`, "1.33.0")).toBe(`${SOURCES}\r\n${kept}${kept}`);
});

test("a patch inside a kustomization is edited in place", async () => {
  const text = (server) =>
    `apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\npatches:\n  - patch: |-\n${stringify(nfs("S"))
      .replace(/^(?=.)/gm, "      ")
      .replace(": S", `: ${server}`)}`;
  expect(await fixed(text("fd00::7"), "1.21.0")).toBe(text('"[fd00::7]"'));
});

test.each([
  [
    "a block scalar",
    "1.21.0",
    `${POD}  volumes:\n    - name: v\n      nfs:\n        server: >-\n          fd00::7\n        path: /d\n`,
  ],
  [
    "text that an alias shares",
    "1.21.0",
    `${POD}  hostname: &s fd00::7\n  volumes: [{ name: v, nfs: { server: *s, path: /d } }]\n`,
  ],
  [
    "a flow item with a comment",
    "1.33.0",
    `${POD}  imagePullSecrets: [\n    { name: x }, # first\n    { name: x } ]\n`,
  ],
  ["a flow item with an anchor", "1.33.0", `${POD}  imagePullSecrets: [{ name: x }, &s { name: x }, { name: y }]\n`],
  ["an edit that is not safe", "1.33.0", `${POD}  nodeSelector: { beta.kubernetes.io/os: linux }\n`],
  ["what is only upcoming", { kubernetesVersion: "1.20.0", upgradeTo: "1.25.0" }, stringify(cronJob("batch/v1beta1"))],
  [
    "a chart's branch for older clusters",
    "1.22.0",
    '{{- if semverCompare ">=1.25-0" .Capabilities.KubeVersion.Version }}\napiVersion: batch/v1\n{{- else }}\napiVersion: batch/v1beta1\n{{- end }}\nkind: CronJob\n',
  ],
])("%s is found, and left alone", async (_, settings, text) => {
  expect(await findingsIn(text, settings)).not.toEqual([]);
  expect(await fixed(text, settings)).toBe(text);
});

test("an edit after which the text would not parse is dropped, and the others are made", async () => {
  const text = `${stringify(nfs("fd00::7"))}---\n${stringify(nfs("fd00::8"))}`;
  const document = await subjectOf(text, "1.21.0");
  const open = (each) => variantOf(document, { text: each.replace('"[fd00::7]"', '"[fd00::7]') });
  expect(fixText(text, open, "info").text).toBe(text.replace("fd00::8", '"[fd00::8]"'));
});

test("create is not offered for a rule that would then grant the creation of pods", async () => {
  const wide = role(["get"]);
  wide.rules[0].resources.unshift("pods");
  const finding = (await findingsIn(stringify(wide), "1.35.0")).find(({ edit }) => edit?.action === "add-item");
  expect(finding.rule.id).toBe("rbac-exec-get-without-create");
  expect(editFor(finding)).toBeUndefined();
});
