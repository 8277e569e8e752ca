id: gateway-listener-certificates-required
kind: unavailable
area: route
component: gateway-api
severity: error
title: An HTTPS or TLS listener is refused without tls, or without certificateRefs to terminate with
detail: The CRD leaves no room for certificates that an implementation supplies in another way, such as through tls.options.
remedy: Upgrade the CRDs, or add a certificateRefs entry.
symptom:
  - tls must be specified for protocols ['HTTPS', 'TLS']
  - certificateRefs must be specified when TLSModeType is Terminate
match:
  - type: gateway/v1.Listener
    where: { protocol: { in: [HTTPS, TLS] }, tls: { present: false } }
    report: protocol
  - type: gateway/v1.Listener
    where: { tls: { mode: { not: Passthrough }, options: { count: { min: 1 } }, certificateRefs: { present: false } } }
    report: tls
introduced:
  - { version: 0.8.0, pr: 2226, source: https://github.com/kubernetes-sigs/gateway-api/commit/3ae9fa78b2e6 }
fixed:
  - { version: 1.1.0, pr: 2721 }
examples:
  flagged:
    - { protocol: HTTPS }
    - { protocol: HTTPS, tls: { options: { example.com/certificate: web } } }
  clean:
    - { protocol: HTTPS, tls: { certificateRefs: [{ name: web }] } }
    - { protocol: TLS, tls: { mode: Passthrough } }
