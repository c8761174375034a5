/** A path for each way to play, for its button and for the menu. */
export const MODE_ICONS = {
  solo: 'M12 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M5 20c.5-7.5 13.5-7.5 14 0',
  computer: 'M8 8h8a4 4 0 0 1 4 4v4a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4v-4a4 4 0 0 1 4-4M12 8V4M9 13v2M15 13v2',
  friends: 'M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6M2 19c.5-6.5 11.5-6.5 12 0M16 5.5c4 0 4 5.5 0 5.5M17 14.5c3 .3 4.8 2 5 4.5',
  daily: 'M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8 3v4M16 3v4M12 15v.01',
  online: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M3.5 12h17M12 3.5c-5 4.5-5 12.5 0 17 5-4.5 5-12.5 0-17',
};
