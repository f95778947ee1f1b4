import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OutrunError } from '../../src/base/errors.js';
import { fragmentOf, workInLink } from '../../src/web/state/link.js';
import { EXAMPLE, withSetup } from '../../src/web/state/work.js';

const fragment = fragmentOf(EXAMPLE);

test('a link holds any names, in characters that chat and mail leave alone', () => {
  const names = fc.array(fc.string({ unit: 'grapheme', maxLength: 20 }), { minLength: 1, maxLength: 100, size: 'max' });
  const holds = (names) => {
    const work = withSetup(EXAMPLE, { party: names.map((name) => ({ name: `(${name})`, hp: 9 })) });
    expect(fragmentOf(work)).toMatch(/^#setup=[\w.-]+$/);
    expect(workInLink(fragmentOf(work))).toEqual(work);
  };
  fc.assert(fc.property(names, holds), { seed: 1, numRuns: 30 });
});

test('a link is read with the end of a sentence after it', () => {
  expect(workInLink(`https://example.org/${fragment}).`)).toEqual(EXAMPLE);
});

test('a link that is cut or changed anywhere is refused, and never read as another set-up', () => {
  for (let at = '#setup='.length; at < fragment.length - 2; at++) {
    expect(() => workInLink(fragment.slice(0, at))).toThrow(OutrunError);
    const changed = fragment.slice(0, at) + (fragment[at] === 'a' ? 'b' : 'a') + fragment.slice(at + 1);
    expect(() => workInLink(changed)).toThrow(OutrunError);
  }
});
