id: crd-unrecognized-format
kind: caveat
area: other
component: kube-apiserver
severity: info
title: The API server does not know this string format, and does not check it
detail: Any string is accepted for the field. From 1.34, applying the definition draws a warning.
remedy: Use a known format such as uri or date-time, a pattern, or a validation rule.
symptom: unrecognized format
match:
  type: apiextensions/v1.JSONSchemaProps
  where: { type: string }
  report: format
  which:
    matches: .
    not: { matches: '^(bson-?object-?id|uri|e-?mail|host-?name|ipv[46]|cidr|mac|uuid-?[345]?|isbn-?(10|13)?|credit-?card|ssn|(hex|rgb)-?color|byte|password|date(-?time)?|duration|k8s-(short|long)-name)$' }
introduced: unknown
prs: [133136]
examples:
  flagged:
    - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: { name: links.example.com }, spec: { group: example.com, scope: Cluster, names: { plural: links, kind: Link }, versions: [{ name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object, properties: { to: { type: string, format: url } } } } }] } }
  clean:
    - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: { name: links.example.com }, spec: { group: example.com, scope: Cluster, names: { plural: links, kind: Link }, versions: [{ name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object, properties: { to: { type: string, format: date-time } } } } }] } }
    - { apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: { name: links.example.com }, spec: { group: example.com, scope: Cluster, names: { plural: links, kind: Link }, versions: [{ name: v1, served: true, storage: true, schema: { openAPIV3Schema: { type: object, properties: { to: { type: integer, format: int32 } } } } }] } }
