/** This folder's keys of lorewalk.config.json. */
export const agentsKeys = {};
