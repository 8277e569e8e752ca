/**
 * A field key names a type (`core.NFSVolumeSource`), a field (`core.Container.tty`) or one value of a field
 * (`rbac.PolicyRule.resources=pods/exec`) in every API version at once. Data files spell the version,
 * as the API reference does: `core/v1.Container.tty`.
 */
export function toFieldKey(reference: string): string {
  return reference.replace(/^([a-z]+)\/v\w+\./, "$1.");
}

export function splitFieldKey(key: string): { family: string; field?: string; value?: string } {
  const [, family = key, field, value] = /^([a-z]+\.\w+)(?:\.([\w$-]+))?(?:=(.+))?$/.exec(key) ?? [];
  return { family, field, value };
}
