import { strToU8, zipSync } from 'fflate';
import type { Results } from '../../analysis/results.js';
import { reportFiles } from '../../report/files.js';
import { composeReport } from '../../report/report.js';
import { sheetHtml } from '../../report/sheet/page.js';
import { chartSvg } from '../../report/svg.js';
import { serve } from './serve.js';

/** Whatever needs Vega, which would hold the page up for a tenth of a second a chart. */
const services = {
  svg: chartSvg,
  sheet: sheetHtml,
  async zippedReport(results: Results) {
    const files = await reportFiles(composeReport({ results }));
    files.set('results.json', JSON.stringify(results));
    return zipSync(Object.fromEntries([...files].map(([path, text]) => [path, strToU8(text)])));
  },
};

export type ChartServices = typeof services;

serve(services);
