// A code as people see it and give it.
import { DEVICE_PARAMETER } from '../../elements/shared/link-parameter.js';
import { pageAddress } from '../../elements/shared/links.js';
import { cleanCode, CODE_LENGTH } from '../../online/player-protocol.js';
import type { Config } from '../../state/config.js';

/** In two halves, which are easier to read out. */
export const groupedCode = (code: string): string => `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;

export function linkWithCode({ shareUrl }: Config, code: string): string {
  const link = new URL(shareUrl || pageAddress());
  link.hash = `${DEVICE_PARAMETER}=${code}`;
  return link.href;
}

/** The code in what somebody has typed or pasted, which may be its whole link, or have a sentence's punctuation. */
export function codeIn(typed: string): string | undefined {
  const inLink = new RegExp(`${DEVICE_PARAMETER}=([\\w-]*)`, 'i').exec(typed)?.[1];
  const code = cleanCode(inLink ?? typed).replace(/\p{P}/gu, '');
  return code.length === CODE_LENGTH ? code : undefined;
}
