// The bundle runs as a script, which has no import() of its own, so it loads a user's bot through this.
module.exports = (url) => import(url);
