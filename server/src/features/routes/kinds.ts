import type { Resource } from "../../manifest/resource.js";

export const GATEWAY_GROUP = "gateway.networking.k8s.io";

const ROUTE_KINDS = new Set(["HTTPRoute", "GRPCRoute", "TLSRoute", "TCPRoute", "UDPRoute"]);

/** The kinds that a route can attach to, with their groups. */
export const PARENT_GROUPS = new Map([
  ["Gateway", GATEWAY_GROUP],
  ["ListenerSet", GATEWAY_GROUP],
  ["XListenerSet", "gateway.networking.x-k8s.io"],
  ["Service", ""],
]);

export function isRoute({ kind, group }: Resource): boolean {
  return group === GATEWAY_GROUP && ROUTE_KINDS.has(kind);
}

export function isListenerSet({ kind, group }: Resource): boolean {
  return kind.endsWith("ListenerSet") && group === PARENT_GROUPS.get(kind);
}

export function hasListeners(resource: Resource): boolean {
  return isListenerSet(resource) || (resource.kind === "Gateway" && resource.group === GATEWAY_GROUP);
}

/** Some implementations take `core` for the group that has no name. */
export function plainGroup(group: string | undefined): string | undefined {
  return group === "core" ? "" : group;
}
