id: gateway-header-removed-twice
kind: change
area: route
component: gateway-api
severity: error
title: A header filter is refused if remove lists a name twice
detail: The list is a set in the CRD.
remedy: Delete the repeated name.
symptom: Duplicate value
match:
  type: gateway/v1.HTTPHeaderFilter
  report: remove[]
  which: { duplicates: . }
introduced:
  - { version: 0.8.0, pr: 2306 }
edit: { action: remove, title: Remove the repeated name, safe: true }
examples:
  flagged:
    - { remove: [x-env, x-env] }
  clean:
    - { remove: [x-env, x-old] }
