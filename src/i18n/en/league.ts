/** The English of leagues. */
export const leagueMessages = {
  leagues: 'Leagues',
  league: 'League',
  'league:about': 'A league’s members get the same dice, and one try a day. They see each other’s names and scores.',
  'league:start': 'Start a league',
  'league:name': 'League’s name',
  'league:nameNeeded': 'Give the league a name first.',
  /** `{zone}` is like "Europe/Oslo". */
  'league:midnight': 'The day turns at midnight ({zone}).',
  'league:size': { one: '{count} member', other: '{count} members' },
  'league:join': 'Join the league',
  'league:elsewhere': 'Have you played here on another device?',
  'league:leave': 'Leave the league',
  'league:confirmLeave': 'Your results will be out of the tables until you join again.',
  'league:confirmHandOn': 'The league will pass to its longest-standing member, or end if you are the last.',
  'league:members': 'Members',
  'league:isClosed': 'Closed to new members',
  'league:confirmRemove': 'This person will be out of the tables, and can’t join again.',

  /** `{name}` is a league. */
  'league:playIn': 'Play in {name}',
  'league:yesterday': 'Finish yesterday’s game',
  /** Part of what the mark on the Daily button means. */
  'league:toPlay': { one: '{count} league game to play', other: '{count} league games to play' },
  'league:ordinary': 'Play the ordinary daily game',

  'league:day': 'Day',
  'league:week': 'Week',
  'league:all': 'All time',
  /** These two go to the day or the week before and after. */
  'league:earlier': 'Earlier',
  'league:later': 'Later',
  /** The headings of a table's columns. */
  'league:place': 'Place',
  'league:member': 'Name',
  'league:games': 'Games',
  'league:total': 'Total',
  'league:average': 'Average',
  'league:placeOf': 'No. {place} of {count}',
  'league:about:day': 'Pick a name to see what they did with the same dice.',
  'league:about:week': 'A week’s total is the sum of the best {count} days.',
  'league:about:all': 'All time ranks by the average, from {count} games on.',
  'league:noResult': 'You have no place here without a finished game.',
  'league:tooFewGames': 'You aren’t ranked yet, with {games} of {count} games.',
  /** These three follow the name of somebody who has seen the day's dice, and has no place. */
  'league:unfinished': 'not finished',
  'league:left': 'has left',
  'league:second-try': 'second try',

  /** The title of the page that has several games side by side. */
  'league:compare': 'The same dice',
  'league:faded': 'Faded dice were rolled again.',
  'league:noExpert': 'The expert’s game can’t be shown.',

  'league:closed': 'This league is closed to new members.',
  'league:full': 'This league is full.',
  'league:removed': 'You have been removed from this league.',
  'league:notMember': 'You are no longer in this league.',
  'league:unknown': 'There is no such league. It may have ended, or the link may be wrong.',
  'league:tooMany': 'You are in as many leagues as one player can be. Leave one first.',
  'league:tooLate': 'Your league game has run out of time. It had to be finished by the end of the next day.',
};
