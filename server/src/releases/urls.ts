import { branchOf, type Project, version } from "./version.js";

export const REPOSITORIES: Record<Project, string> = {
  kubernetes: "kubernetes/kubernetes",
  "gateway-api": "kubernetes-sigs/gateway-api",
};

export function prUrl(project: Project, pr: number): string {
  return `https://github.com/${REPOSITORIES[project]}/pull/${pr}`;
}

export function changelogUrl(project: Project, release: string): string {
  const repository = `https://github.com/${REPOSITORIES[project]}`;
  if (project === "gateway-api") return `${repository}/releases/tag/v${release}`;
  const anchor = `v${release.replaceAll(".", "")}`;
  return `${repository}/blob/master/CHANGELOG/CHANGELOG-${branchOf(version(release))}.md#${anchor}`;
}
