import type { Effect } from "../effects";
import { Status } from "../status";

export const FIERY: Effect = {
  name: "fiery",
  grants: [Status.Fiery],
  about: "he can throw fire until he is hurt",
  endsWhenHurt: true,
  slot: "power-up",
};
