import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { OutrunError } from '../../base/errors.js';
import { LIMITS } from '../../base/limits.js';
import { digest } from '../../study/fingerprint.js';
import { checkWork, type Work } from './work.js';

const PREFIX = '#setup=';
/** Deflate packs about a thousand to one at most, so no slice unpacks to much more than the limit. */
const SLICE_BYTES = 1024;

/** The part of a link that holds the work. Browsers never send it to a server. */
export const fragmentOf = (work: Work): string =>
  `${PREFIX}${digest(work)}.${toBase64url(deflateSync(strToU8(JSON.stringify(work)), { level: 9 }))}`;

export const holdsWork = (link: string): boolean => link.includes(PREFIX);

export function workInLink(link: string): Work {
  const [, check, packed] = /#setup=(\w+)\.([\w-]+)/.exec(link) ?? [];
  try {
    const data = JSON.parse(unpack(fromBase64url(packed)));
    if (digest(data) === check) return checkWork(data, 'The link');
  } catch (error) {
    if (error instanceof OutrunError) throw error;
  }
  throw new OutrunError('The link is cut short or damaged. Ask for it again, and copy the whole of it.');
}

function unpack(packed: Uint8Array): string {
  const decoder = new TextDecoder();
  let text = '';
  const inflate = new Inflate((bytes) => {
    text += decoder.decode(bytes, { stream: true });
  });
  for (let from = 0; from < packed.length; from += SLICE_BYTES) {
    inflate.push(packed.subarray(from, from + SLICE_BYTES), from + SLICE_BYTES >= packed.length);
    if (text.length > LIMITS.linkBytes) {
      throw new OutrunError(`The link unpacks to over ${LIMITS.linkBytes / 2 ** 20} MB, the limit.`);
    }
  }
  return text;
}
