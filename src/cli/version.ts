export { VERSION } from "../support/version";
