import { describe, expect, test } from 'vitest';
import { lacksBrowser } from '../support/browser.js';
import { PHONE, quick, usePage } from './page.js';

const STEPS = ['Scene', 'Party', 'Rules', 'Odds', 'Target', 'Replay', 'Share'];

describe.skipIf(lacksBrowser("the web page's accessibility"))('the web page', () => {
  const open = usePage();

  test.each([
    ['crossing', 'a light desktop', {}],
    ['chase', 'a dark phone', { ...PHONE, colorScheme: 'dark' }],
    ['stampede', 'a light phone', PHONE],
  ])('has no serious findings on any step of a %s, on %s', async (encounter, _, screen) => {
    const work = quick({ encounter, trials: 300 });
    const gm = await open({ saved: { ...work, pinned: work.setup }, ...screen });
    for (const step of STEPS) {
      await gm.step(step);
      if (step === 'Party') await gm.button('More numbers, Isaude').click();
      await gm.page.locator('details').evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute('open')));
      await gm.expectUsable();
    }
  });

  test('can be worked by keyboard alone', async () => {
    const gm = await open();
    const { keyboard } = gm.page;
    const tabTo = async (locator) => {
      await locator.waitFor();
      for (let stop = 0; stop < 80; stop++) {
        await keyboard.press('Tab');
        if (await locator.evaluate((element) => element === document.activeElement)) return;
      }
      throw new Error(`Tab never reaches ${locator}.`);
    };
    await tabTo(gm.button('Next: Party'));
    await keyboard.press('Enter');
    await tabTo(gm.field('Level, Brannoc'));
    await keyboard.press('ArrowUp');
    await tabTo(gm.button('Next: Rules'));
    await keyboard.press('Enter');
    await tabTo(gm.page.getByRole('button', { name: /^Battle 1,/ }));
    await keyboard.press('ArrowRight');
    await tabTo(gm.field('Map length (ft)'));
    await keyboard.press('ArrowUp');
    await tabTo(gm.page.getByRole('radio', { checked: true }));
    await keyboard.press('ArrowUp');
    const { party, choices } = (await gm.saved()).setup;
    expect(party[0].level).toBe(7);
    expect(choices.rules.battles.positions).toHaveLength(8);
    expect(choices.rules.map).toEqual({ length: 480 });
    expect(choices.strategy).toBeTypeOf('string');
  });

  test('keeps the theme that was chosen, in its charts too', async () => {
    const gm = await open({ colorScheme: 'dark' });
    await gm.button('Light theme').click();
    await gm.page.reload();
    await gm.step('Replay');
    const paper = await gm.page.locator('.plot svg > rect').evaluate((rect) => getComputedStyle(rect).fill);
    expect(paper).toBe('rgb(255, 255, 255)');
  });
});
