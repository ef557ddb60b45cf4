import { join } from "node:path";
import type { Repository } from "../repository.ts";
import { folderOf, isManifest, readManifest } from "./index.ts";
import type { Manifest } from "./manifest.ts";

/** The routes of the manifests in the working tree. */
export const manifestPaths = (repository: Repository): string[] =>
  repository.remember("manifest-paths", "", () => repository.index.files.filter(isManifest));

export const manifestAt = (repository: Repository, route: string): Manifest =>
  repository.remember("manifests", route, () =>
    readManifest(route, repository.read(join(repository.root, route))?.text ?? ""),
  );

/** Every manifest in `folder`, above it or below it. */
export const manifestsAround = (repository: Repository, folder: string): string[] =>
  manifestPaths(repository).filter(
    (route) => route.startsWith(folder) || folder.startsWith(folderOf(route)),
  );
