export const visitors = [];
