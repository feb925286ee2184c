/** The bundle is its own worker: given this, it serves batches instead of reading a command. */
export const WORKER_FLAG = "--simulation-worker";
