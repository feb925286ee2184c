import { afterEach, vi } from "vitest";

// Test files share a process, so a fake clock must not outlive the test that set it.
afterEach(() => void vi.useRealTimers());
