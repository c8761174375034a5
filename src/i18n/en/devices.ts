/** The English of linking a player's devices. */
export const devicesMessages = {
  devices: 'Your devices',
  'devices:about': 'A code lets you play the same games on another device, or in another browser.',
  'devices:showCode': 'Show a code',
  /** Under the code and its QR code. */
  'devices:useCode': 'Scan this on the other device, open the link there, or type the code.',
  'devices:secret': 'Whoever has this code gets all your games, so give it to nobody. It works once, for ten minutes.',
  'devices:qrCode': 'QR code that links a device',
  'devices:used': 'The other device is linked.',
  'devices:tooMany': 'You have too many devices. Sign one out first.',
  'devices:expired': 'The code has run out.',

  'devices:haveCode': 'Do you already play somewhere else?',
  'devices:getCode': 'There, choose “Play online”, “Your devices” and “Show a code”.',
  'devices:code': 'Code',
  'devices:link': 'Link this device',
  'devices:notACode': 'A code has ten letters and digits. Check that you have them all.',
  'devices:badCode': 'That code is wrong, used or more than ten minutes old. Check it, or get a new one.',
  'devices:isThatYou': 'Are you {name}?',
  'devices:codeOf': 'This code is {name}’s. If you link this device, it plays as {name}, with the same games.',
  /** A backup has brought it. */
  'devices:spareKey': 'This browser has a key to {name}’s online games.',
  'devices:dropsKey': 'If that isn’t you, it drops the key, and no game changes hands.',
  /** `{own}` is the name of the player that this device is so far. */
  'devices:willJoin': 'The games that you play as {own} will join {name}’s. That can’t be undone.',
  'devices:notMe': 'That isn’t me',
  'devices:linked': 'This device plays as {name}.',
  'devices:goOn': 'Go on',
  'devices:keyRefused': 'The backup’s key to online games no longer works. Link this device with a code instead.',

  'devices:list': 'Signed in as {name}',
  'devices:this': 'This device',
  'devices:unnamed': 'A device',
  'devices:signOut': 'Sign out',
  'devices:confirmSignOut': 'That device, and any backup made on it, will no longer reach your online games.',
  'devices:confirmLast': 'This is your only device. If you sign it out, you can never get back to your online games.',
  'devices:member': 'You play under this site’s login, so your games are wherever you log in. You need no code.',
  'devices:delete': 'Delete me from the server',
  'devices:confirmDelete':
    'You will leave all your online games and leagues. The server forgets your devices, notifications and record against others. That can’t be undone. This browser keeps its own games and statistics.',
  'devices:deleted': 'You are deleted from the server.',
  'devices:signedOut': 'This device is signed out.',
};
