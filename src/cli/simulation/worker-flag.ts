/** Workers run the same bundle as the command. This flag makes it play seeds for the main thread. */
export const WORKER_FLAG = "--simulation-worker";
