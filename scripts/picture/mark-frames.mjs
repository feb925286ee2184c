// This is loaded into the filmed game. A terminal gets its output in pieces of any size, so each
// write is ended by a NUL, which shows as nothing.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = (text) => write(`${text}\0`);
