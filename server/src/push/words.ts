// What a notification says, in each of the widget's languages. A model wrote the translations.
import type { PushMessage } from '../../../src/online/push-protocol.js';

/** What a notification is about. */
export type Kind = 'turn' | 'invited' | 'joined' | 'ended';

/** `{names}` is the other players, or the one who has invited or joined. */
const WORDS: Record<string, Record<Kind | 'title', string>> = {
  en: {
    title: 'Yahtzee',
    turn: 'It is your turn in your game with {names}.',
    invited: '{names} invites you to play.',
    joined: '{names} has joined your game.',
    ended: 'Your game with {names} is over. See who won.',
  },
  ar: {
    title: 'ياتزي',
    turn: 'حان دورك في لعبتك مع {names}.',
    invited: 'وصلتك دعوة للعب من {names}.',
    joined: '{names} في لعبتك الآن.',
    ended: 'انتهت لعبتك مع {names}. النتيجة بانتظارك.',
  },
  de: {
    title: 'Yahtzee',
    turn: 'Du bist dran im Spiel mit {names}.',
    invited: '{names} lädt dich zum Spielen ein.',
    joined: '{names} ist deinem Spiel beigetreten.',
    ended: 'Dein Spiel mit {names} ist vorbei. Sieh nach, wer gewonnen hat.',
  },
  es: {
    title: 'Yahtzee',
    turn: 'Es tu turno en tu partida con {names}.',
    invited: '{names} te invita a jugar.',
    joined: '{names} se ha unido a tu partida.',
    ended: 'Tu partida con {names} ha terminado. Mira quién ha ganado.',
  },
  fr: {
    title: 'Yahtzee',
    turn: 'C’est à vous dans votre partie avec {names}.',
    invited: '{names} vous invite à jouer.',
    joined: '{names} a rejoint votre partie.',
    ended: 'Votre partie avec {names} est finie. Découvrez qui a gagné.',
  },
  ja: {
    title: 'ヤッツィー',
    turn: '{names}とのゲームで、あなたの番です。',
    invited: '{names}からゲームに招待されています。',
    joined: '{names}があなたのゲームに参加しました。',
    ended: '{names}とのゲームが終了しました。結果を見てみましょう。',
  },
  nl: {
    title: 'Yahtzee',
    turn: 'Je bent aan de beurt in je spel met {names}.',
    invited: '{names} nodigt je uit om mee te spelen.',
    joined: '{names} doet mee met je spel.',
    ended: 'Je spel met {names} is afgelopen. Kijk wie er gewonnen heeft.',
  },
  pt: {
    title: 'Yahtzee',
    turn: 'É a sua vez no jogo com {names}.',
    invited: '{names} convida você para jogar.',
    joined: '{names} entrou no seu jogo.',
    ended: 'Seu jogo com {names} terminou. Veja quem venceu.',
  },
  sv: {
    title: 'Yahtzee',
    turn: 'Det är din tur i spelet med {names}.',
    invited: '{names} bjuder in dig att spela.',
    joined: '{names} har gått med i ditt spel.',
    ended: 'Ditt spel med {names} är slut. Se vem som vann.',
  },
};

/** The language in the table for a tag such as `de-CH`, or else English. */
export function languageFor(tag: string): string {
  const [language] = tag.trim().toLowerCase().split(/[-_]/);
  return Object.hasOwn(WORDS, language) ? language : 'en';
}

/** Keeps a name from reordering the sentence around it. A direction control of its own would reach past the isolate. */
const isolate = (name: string): string => `\u2068${name.replace(/\p{Bidi_Control}/gu, '')}\u2069`;

/** A push holds about 4,000 bytes, and seven names of 40 characters, each with many marks, might not fit. */
const shorten = (name: string): string => [...name].slice(0, 40).join('');

export function wordsFor(kind: Kind, names: readonly string[], tag: string): Omit<PushMessage, 'game' | 'url'> {
  const lang = languageFor(tag);
  const list = new Intl.ListFormat(lang).format(names.map((name) => isolate(shorten(name))));
  // A function, since `$&` in a name would mean something in a replacement.
  const body = WORDS[lang][kind].replace('{names}', () => list);
  return { title: WORDS[lang].title, body, lang, dir: lang === 'ar' ? 'rtl' : 'ltr' };
}
