import { describe, expect, test } from "vitest";
import { analysisOf, pathOf, reportOn } from "../support/analysis.js";

const GATE = "SizeMemoryBackedVolumes";
const FLAG = "pod-infra-container-image";

/** Each finding above a hint, as its id and the text that it underlines. */
async function marks(text, settings = "1.35.5", name = "cluster.yaml") {
  const { findings, complaints } = await reportOn({ [name]: text }, settings);
  expect(complaints).toEqual([]);
  return findings
    .filter(({ severity }) => severity !== "hint")
    .map(({ id, sourceLine, column, endColumn }) => `${id} ${sourceLine.slice(column - 1, endColumn - 1)}`);
}

const object = (apiVersion, kind, body) => `apiVersion: ${apiVersion}\nkind: ${kind}\n${body}\n`;
const kubelet = (body) => object("kubelet.config.k8s.io/v1beta1", "KubeletConfiguration", body);
const indented = (text, by) => text.replace(/^(?=.)/gm, " ".repeat(by));
const MAP = `{ ${FLAG}: pause, feature-gates: "ImageVolume=true,${GATE}=true" }`;
const PAIRS = `[{ name: ${FLAG}, value: pause }, { name: feature-gates, value: "${GATE}=true" }]`;

describe("one advisory and one table of gates serve", () => {
  const FORMATS = {
    "kubeadm v1beta3": object(
      "kubeadm.k8s.io/v1beta3",
      "InitConfiguration",
      `nodeRegistration: { kubeletExtraArgs: ${MAP} }`,
    ),
    "kubeadm v1beta4": object(
      "kubeadm.k8s.io/v1beta4",
      "JoinConfiguration",
      `nodeRegistration: { kubeletExtraArgs: ${PAIRS} }`,
    ),
    kind: object(
      "kind.x-k8s.io/v1alpha4",
      "Cluster",
      `nodes:\n  - kubeadmConfigPatches:\n      - |\n        kind: JoinConfiguration\n        nodeRegistration:\n          kubeletExtraArgs: { ${FLAG}: pause }\nfeatureGates: { ${GATE}: true }`,
    ),
    "Cluster API": object(
      "bootstrap.cluster.x-k8s.io/v1beta1",
      "KubeadmConfigTemplate",
      `spec: { template: { spec: { joinConfiguration: { nodeRegistration: { kubeletExtraArgs: ${MAP} } } } } }`,
    ),
    Talos: `machine:\n  kubelet:\n    extraArgs: { ${FLAG}: pause }\n    extraConfig:\n      featureGates: { ${GATE}: true }\n`,
    "Talos in JSON": JSON.stringify(
      { machine: { kubelet: { extraArgs: { [FLAG]: "a", "feature-gates": `${GATE}=true` } } } },
      null,
      2,
    ),
    "Talos' own documents": object("v1alpha1", "KubeletConfig", `extraArgs: ${MAP}`),
    talhelper: `clusterName: home\npatches:\n  - |-\n    machine:\n      kubelet:\n        extraArgs: ${MAP}\n`,
    k3s: `kubelet-arg:\n  - "${FLAG}=\${PAUSE}"\n  - feature-gates=ImageVolume=true\n  - --feature-gates=${GATE}=true\n`,
    "k3s, in one string": `kubelet-arg+: --${FLAG} pause --fail-swap-on --feature-gates=${GATE}=true\n`,
    nodeadm: object(
      "node.eks.aws/v1alpha1",
      "NodeConfig",
      `spec:\n  kubelet:\n    flags: [--${FLAG}=pause]\n    config: { featureGates: { ${GATE}: true } }`,
    ),
  };
  const both = [`kubelet-pod-infra-image-flag ${FLAG}`, `gate-removed ${GATE}`];

  test.each(Object.entries(FORMATS))("%s", async (_, text) => {
    const unquoted = async (...args) => (await marks(...args)).map((mark) => mark.replaceAll('"', ""));
    expect(await unquoted(text)).toEqual(both);
    expect(await unquoted(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toHaveLength(2);
    expect(await marks(text, "1.34.3")).toEqual([]);
  });

  test("kOps, which names flags in camel case", async () => {
    const body = `spec:\n  kubelet:\n    podInfraContainerImage: pause\n    featureGates: { ${GATE}: "true" }\n  kubeAPIServer:\n    enableAdmissionPlugins: [NodeRestriction, SecurityContextDeny]`;
    expect(await marks(object("kops.k8s.io/v1alpha2", "Cluster", body))).toEqual([
      "kubelet-pod-infra-image-flag podInfraContainerImage",
      `gate-removed ${GATE}`,
      "admission-plugin-security-context-deny [NodeRestriction, SecurityContextDeny]",
    ]);
  });

  test("eksctl, and a ConfigMap", async () => {
    const gates = `featureGates: { ${GATE}: true }`;
    const eksctl = object("eksctl.io/v1alpha5", "ClusterConfig", `nodeGroups: [{ kubeletExtraConfig: { ${gates} } }]`);
    const configMap = object("v1", "ConfigMap", `data:\n  kubelet: |\n${indented(kubelet(gates), 4)}`);
    for (const text of [eksctl, configMap]) expect(await marks(text)).toEqual([`gate-removed ${GATE}`]);
  });
});

test.each([
  object("kubeproxy.config.k8s.io/v1alpha1", "KubeProxyConfiguration", "mode: ipvs"),
  object("kind.x-k8s.io/v1alpha4", "Cluster", "networking: { kubeProxyMode: ipvs }"),
  object("kops.k8s.io/v1alpha2", "Cluster", "spec: { kubeProxy: { proxyMode: ipvs } }"),
  "cluster:\n  proxy:\n    mode: ipvs\n",
  "kube-proxy-arg: ['proxy-mode=ipvs']\n",
])("a value is found in %j", async (text) => {
  expect(await marks(text)).toEqual(["kube-proxy-ipvs-mode ipvs"]);
});

test("a flag is one program's, and kubeadm's own gates are not Kubernetes'", async () => {
  const body = `featureGates: { ${GATE}: true }\ncontrollerManager: { extraArgs: { cloud-config: a, cloud-provider: external } }\napiServer: { extraArgs: { cloud-provider: external } }`;
  expect(await marks(object("kubeadm.k8s.io/v1beta3", "ClusterConfiguration", body))).toEqual([
    "api-server-cloud-provider-flags cloud-provider",
  ]);
});

test("other YAML with the same top keys is no manifest", async () => {
  const { files } = await reportOn({ "a.yaml": "cluster:\n  name: a\nmachine:\n  image: ubuntu\n" }, "1.35.5");
  expect(files).toBe(0);
});

describe("a gate", () => {
  test("that is locked is refused only with the other value, and only from then on", async () => {
    const text = kubelet(`featureGates: { ${GATE}: false, SidecarContainers: true, constructor: false, Typo: false }`);
    expect(await marks(text, "1.31.4")).toEqual([]);
    expect(await marks(text, "1.32.0")).toEqual([`gate-locked ${GATE}`]);
    expect(await marks(text, "1.37.0")).toEqual([`gate-removed ${GATE}`, "gate-removed SidecarContainers"]);
    expect(await marks(kubelet("featureGates: { SidecarContainers: false }"), "1.33.0")).toHaveLength(1);
    expect(await marks(kubelet("featureGates:\n  SidecarContainers: ${ON}"), "1.33.0")).toEqual([]);
  });

  test("of the kubelet goes by the nodes' version", async () => {
    const text = `machine:\n  kubelet: { extraArgs: { feature-gates: ${GATE}=true } }\ncluster:\n  scheduler: { extraArgs: { feature-gates: PodIndexLabel=true } }\n`;
    expect(await marks(text, { kubernetesVersion: "1.35.5", nodeVersion: "1.34.3" })).toEqual([
      "gate-removed PodIndexLabel",
    ]);
  });

  test("can be removed by a quick fix from a map, but not from a flag's text", async () => {
    const titles = async (text) => {
      const range = { start: { line: 0, character: 0 }, end: { line: 9, character: 0 } };
      return JSON.stringify(
        await analysisOf({ "a.yaml": text }, "1.35.5").analysis.fixes(pathOf("a.yaml"), range),
        (key, value) => (key === "finding" ? undefined : value),
      );
    };
    expect(await titles(kubelet(`featureGates:\n  A: true\n  ${GATE}: true`))).toContain("Remove this feature gate");
    expect(await titles(`kubelet-arg: ["feature-gates=${GATE}=true"]\n`)).not.toContain("Remove this feature gate");
  });
});

describe("a static pod", () => {
  const pod = (container) =>
    object("v1", "Pod", `metadata: { name: a }\nspec:\n  containers:\n    - name: a\n${indented(container, 6)}`);
  const IMAGE = "image: registry.k8s.io/kube-apiserver:v1.31.4\n";
  const [CLOUD, GATES] = ["--cloud-provider=external", `--feature-gates=${GATE}=true`];
  const BOTH = ["api-server-cloud-provider-flags cloud-provider", `gate-removed ${GATE}`];

  test.each([
    `command:\n  - kube-apiserver\n  - ${CLOUD}\n  - "${GATES}"`,
    `command: [/usr/local/bin/kube-apiserver]\nargs: [--cloud-provider, external, --feature-gates, ${GATE}=true]`,
    `args: [${CLOUD}, ${GATES}]`,
    `command: [/go-runner]\nargs: [--log-file=/a.log, /usr/local/bin/kube-apiserver, ${CLOUD}, ${GATES}]`,
    `command: [/hyperkube, kube-apiserver, ${CLOUD}, ${GATES}]`,
    `command: [/bin/sh, -c, "exec kube-apiserver ${CLOUD} ${GATES} 2>&1 | tee --log-file=a"]`,
    `command: [bash, -ec]\nargs:\n  - |\n    mkdir /a\n    exec kube-apiserver \\\n      ${CLOUD} \\\n      ${GATES}\n    other --log-file=a`,
  ])("has its flags and gates checked in %j", async (container) => {
    expect(await marks(pod(IMAGE + container))).toEqual(BOTH);
    expect(await marks(pod(IMAGE + container), "1.31.4")).toEqual([]);
  });

  test.each([
    `image: tool\nargs: [${CLOUD}, ${GATES}]`,
    `image: tool\ncommand: [wait-for, kube-apiserver, ${CLOUD}, ${GATES}]`,
    `image: tool\ncommand: [sh, -c, "kubectl logs kube-apiserver ${CLOUD}"]`,
    `image: registry.k8s.io/kops/kube-apiserver-healthcheck:1.31.0\nargs: [${CLOUD}]`,
    `${IMAGE}command: [sh, -c]`,
    `${IMAGE}command: [kube-apiserver, --service-account-issuer, cloud-provider]`,
  ])("draws nothing from %j", async (container) => {
    expect(await marks(pod(container))).toEqual([]);
  });

  test("is like a DaemonSet, but not like a Deployment, which may be of any version", async () => {
    const body = `spec: { template: { spec: { containers: [{ name: a, image: a, command: [kube-proxy, ${GATES}] }] } } }`;
    expect(await marks(object("apps/v1", "DaemonSet", body))).toEqual([`gate-removed ${GATE}`]);
    expect(await marks(object("apps/v1", "Deployment", body))).toEqual([]);
  });
});

describe("RKE2 handles the kubelet's log flags itself, so they are an error only where it is ruled out", () => {
  const ARGUMENTS = "kubelet-arg: [log-file=/var/log/kubelet.log]";
  const rancher = (version) =>
    object(
      "provisioning.cattle.io/v1",
      "Cluster",
      `spec: { kubernetesVersion: ${version}, rkeConfig: { machineGlobalConfig: { ${ARGUMENTS} } } }`,
    );
  test.each([
    ["a config.yaml of either", `${ARGUMENTS}\n`, "k3s-kubelet-log-file-flags info"],
    ["a Rancher cluster on RKE2", rancher("v1.35.5+rke2r1"), "k3s-kubelet-log-file-flags info"],
    ["a Rancher cluster on k3s", rancher("v1.35.5+k3s1"), "kubelet-log-file-flags error"],
    ["Talos", "machine:\n  kubelet:\n    extraArgs: { log-file: /var/log/k.log }\n", "kubelet-log-file-flags error"],
  ])("%s", async (_, text, expected) => {
    const { findings } = await reportOn({ "config.yaml": text }, "1.35.5");
    expect(findings.map(({ id, severity }) => `${id} ${severity}`)).toEqual([expected]);
  });
});
