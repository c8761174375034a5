import { added } from '../../i18n/catalog.js';

/** Each in its own language, so that it can be found without being loaded. */
const BUILT_IN = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  nl: 'Nederlands',
  pt: 'Português',
  sv: 'Svenska',
  ar: 'العربية',
  ja: '日本語',
};

/** The tag and the name of each language on offer: ours, then the site's. */
export function listLanguages(): [tag: string, name: string][] {
  const names = new Map(Object.entries(BUILT_IN));
  for (const [tag, { language }] of added) {
    if (typeof language === 'string') names.set(tag, language);
    else if (!names.has(tag.split('-')[0])) names.set(tag, tag);
  }
  names.delete('*');
  return [...names];
}
