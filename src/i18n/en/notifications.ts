/** The English of the offer and the page for notifications. The notifications' own words are the server's. */
export const notificationMessages = {
  notifications: 'Notifications',
  'notifications:offer': 'Get a notification when it is your turn?',
  'notifications:about':
    'They tell you of your turn, an invitation, a new player and a game’s end, even with this page closed.',
  'notifications:turnOn': 'Notify me',
  'notifications:turnOff': 'Turn them off',
  'notifications:on': 'Notifications are on for this device.',
  'notifications:off': 'Notifications are off for this device.',
  'notifications:blocked': 'Your browser blocks notifications from this site. Allow them in its settings for the site.',
  /** The two quoted labels are those of Safari on an iPhone. */
  'notifications:install':
    'On an iPhone or iPad, notifications need this page as an app. Tap “Share”, then “Add to Home Screen”, and turn them on there.',
  'notifications:linkApp': 'The app starts without your games. Link it to them with a code.',
  'notifications:failed': 'Notifications could not be turned on.',
};
