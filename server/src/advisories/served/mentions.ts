import type { Project } from "../../releases/project.js";
import type { ProjectId } from "../../releases/version.js";

/** A class's usual name, such as nginx, is a common word. It counts only in a text that has one of these. */
const CLASS_KEYS = /(?:ingress|gateway)ClassName|ingress\.class/;
const MAKES_INGRESS_CLASS = /\bIngressClass\b|ingressClassResource/;
const STORAGE_CLASS_KEYS = /storage-?class/i;

/**
 * Makes a quick test of which components a text may name, so that the others' advisories need not be read.
 * Whatever a component serves leads, in its own file or in another, to one of these names.
 */
export function projectsNamedIn(projects: readonly Project[]): (text: string) => ProjectId[] {
  const byName = finder(projects, ({ serves = {} }) => [
    ...[
      serves.drivers,
      serves.ingressControllers,
      serves.gatewayControllers,
      serves.loadBalancerClasses,
      serves.groups,
    ],
    serves.annotations?.map((pattern) => pattern.split("=")[0]!),
  ]);
  const byClass = finder(projects, ({ serves = {} }) => [serves.ingressClasses, serves.gatewayClasses]);
  const byStorageClass = finder(projects, ({ serves = {} }) => [serves.storageClasses]);
  const byLabel = finder(projects, ({ serves = {} }) => [
    serves.ingressClassLabels?.map((each) => each.split("=")[1]!),
  ]);
  return (text) => [
    ...new Set([
      ...byName(text),
      ...(CLASS_KEYS.test(text) ? byClass(text) : []),
      ...(MAKES_INGRESS_CLASS.test(text) ? byLabel(text) : []),
      ...(STORAGE_CLASS_KEYS.test(text) ? byStorageClass(text) : []),
    ]),
  ];
}

function finder(
  projects: readonly Project[],
  namesOf: (project: Project) => (string[] | undefined)[],
): (text: string) => ProjectId[] {
  const owned = projects.flatMap((project) =>
    namesOf(project).flatMap((names = []) => names.map((name) => ({ name, id: project.id }))),
  );
  if (owned.length === 0) return () => [];
  // The longest first, since one name may start with another.
  const names = owned.map(({ name }) => name).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(names.map((name) => name.replace(/[^\w-]/g, "\\$&")).join("|"), "g");
  return (text) => {
    const found = [...new Set(text.match(pattern))];
    if (found.length === 0) return [];
    return owned.filter(({ name }) => found.some((each) => each.includes(name))).map(({ id }) => id);
  };
}
