// The command line, and the game that it asks for.
import { YahtzeeEngine, YahtzeeError, type Rules, type RuleSetId, type RulesInput } from 'yahtzee-elements/engine';

const USAGE = `Usage: npm run play -- [rules] [seed]
  rules  Simple (the default), Official, "Free joker", Yatzy, Yacht, "Maxi Yatzy", Triple,
         or house rules as JSON
  seed   any text; the same seed gives the same dice`;

const RULE_SETS: [id: RuleSetId, name: string][] = [
  ['simple', 'Simple'],
  ['official', 'Official'],
  ['free-joker', 'Free joker'],
  ['yatzy', 'Yatzy'],
  ['yacht', 'Yacht'],
  ['maxi-yatzy', 'Maxi Yatzy'],
  ['triple', 'Triple'],
];

/** What to call these rules on screen. */
export const nameOfRules = (rules: Rules): string => RULE_SETS.find(([id]) => id === rules.id)?.[1] ?? 'House rules';

function exitWithUsage(problem: string): never {
  console.error(`${problem}\n${USAGE}`);
  process.exit(2);
}

function readRules(text: string): RulesInput {
  // The engine checks what the JSON holds.
  if (text.trim().startsWith('{')) return JSON.parse(text);
  const lettersOf = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  const found = RULE_SETS.find(([, name]) => lettersOf(name) === lettersOf(text));
  return found ? found[0] : exitWithUsage(`There are no rules called "${text}".`);
}

/** Starts the game that the arguments describe. If they ask for help or make no sense, it says so and exits. */
export function engineFromArguments([rules = 'Simple', seed, ...extra]: string[]): YahtzeeEngine {
  if (rules === '--help' || rules === '-h') {
    console.log(USAGE);
    process.exit(0);
  }
  if (extra.length) exitWithUsage('Too many arguments.');
  // Without quotes, the second word would be taken for a seed.
  if (/^free$/i.test(rules)) exitWithUsage('Put "Free joker" in quotes.');
  if (/^maxi$/i.test(rules)) exitWithUsage('Put "Maxi Yatzy" in quotes.');
  try {
    return new YahtzeeEngine({ rules: readRules(rules), seed });
  } catch (error) {
    if (error instanceof SyntaxError) exitWithUsage(`The house rules aren't JSON. ${error.message}`);
    // This is for whoever wrote the JSON, so it quotes the keys and values that the JSON must have.
    if (error instanceof YahtzeeError) exitWithUsage(`The house rules can't be played: ${error.message}`);
    throw error;
  }
}
