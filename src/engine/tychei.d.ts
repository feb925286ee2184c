// Importing this one generator keeps the other six, and Node's crypto, out of the bundle.
declare module "seedrandom/lib/tychei.js" {
  import type seedrandom from "seedrandom";
  const tychei: typeof seedrandom.tychei;
  export default tychei;
}
