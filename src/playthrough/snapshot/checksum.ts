/** FNV-1a over a snapshot's JSON. It catches damage and drift; it is no guard against forgery. */
export function checksum(json: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < json.length; index++) {
    hash = Math.imul(hash ^ json.charCodeAt(index), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, "0");
}
