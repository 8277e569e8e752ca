import { existsSync } from "node:fs";
import path from "node:path";
import { patchFiles, type PatchRole } from "../manifest/kustomize.js";
import { LimitError } from "../manifest/limits.js";
import { parseDocument } from "../manifest/yaml/document.js";
import { FileError } from "./files.js";
import { upwards } from "./folders.js";

const NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

export function isKustomizationFile(file: string): boolean {
  return NAMES.includes(path.basename(file));
}

/** Knows which files are patches: from the kustomizations above a file, and from any others that a walk has met. */
export class Kustomizations {
  private readonly met = new Set<string>();
  private readonly readFolders = new Set<string>();
  private readonly patches = new Map<string, PatchRole>();

  constructor(private readonly read: (file: string) => string) {}

  meet(file: string): void {
    this.met.add(path.dirname(file));
    this.readFolder(path.dirname(file));
  }

  patchRole(file: string): PatchRole | undefined {
    if (this.readFolders.size === 0) this.met.forEach((folder) => this.readFolder(folder));
    for (const folder of upwards(path.dirname(file))) this.readFolder(folder);
    return this.patches.get(file);
  }

  forget(): void {
    this.readFolders.clear();
    this.patches.clear();
  }

  private readFolder(folder: string): void {
    if (this.readFolders.has(folder)) return;
    this.readFolders.add(folder);
    const file = NAMES.map((name) => path.join(folder, name)).find(existsSync);
    try {
      const { root } = parseDocument(file ? this.read(file) : "");
      for (const [patch, role] of patchFiles(root)) this.patches.set(path.resolve(folder, patch), role);
    } catch (error) {
      // The kustomization is reported when its own turn comes.
      if (!(error instanceof FileError || error instanceof LimitError)) throw error;
    }
  }
}
