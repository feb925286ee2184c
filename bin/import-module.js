// The bundle runs as a script, which has no import() of its own. A user's bot is loaded through this.
module.exports = (url) => import(url);
