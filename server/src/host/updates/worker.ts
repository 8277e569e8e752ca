/** The entry point of the thread that updates the notes. */
import { parentPort, workerData } from "node:worker_threads";
import { UpdateError } from "../../features/updates/read-download.js";
import type { WorkerMessage } from "./in-background.js";
import { update } from "./update.js";

const post = (message: WorkerMessage): void => parentPort!.postMessage(message);

update(workerData, (message, percentage) => post({ message, percentage })).then(
  (summary) => post({ summary }),
  (error: unknown) => {
    if (!(error instanceof UpdateError)) throw error;
    post({ failure: error.message });
  },
);
