/** A pod with one volume, whose source is `source`, indented to fit. */
export function podWith(source) {
  return `apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  containers:
    - name: web
      image: web
  volumes:
    - name: data
${source.replace(/^/gm, "      ")}
`;
}

/** Not fixed before 1.22. The address is on line 12, from column 17. */
export const NFS_POD = podWith("nfs:\n  server: fd00::7\n  path: /data");
export const NFS = "nfs-bare-ipv6-server";
