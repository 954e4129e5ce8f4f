// Prints the demo's pull request comment as an HTML page. GitHub's own styles differ a little.
import MarkdownIt from 'markdown-it';
import { audit, formatReport } from '../dist/lib/index.js';
import { startHotel } from './hotel.js';

const STYLE = `
  body { font: 14px/1.5 system-ui, 'Noto Sans', sans-serif; color: #1f2328; margin: 16px; max-width: 800px }
  h2 { border-bottom: 1px solid #d1d9e0; padding-bottom: 0.3em; margin-top: 0 }
  h3, h4 { margin: 18px 0 8px } p, ul { margin: 8px 0 } sub { color: #59636e; vertical-align: baseline }
  code { font: 85% ui-monospace, 'DejaVu Sans Mono', monospace; background: #eff1f3; padding: 0.2em 0.4em; border-radius: 6px }
  pre { background: #f6f8fa; padding: 10px 16px; border-radius: 6px; margin: 8px 0 } pre code { background: none; padding: 0 }
  .added { color: #116329; background: #dafbe1 } .removed { color: #82071e; background: #ffebe9 }`;

const markdown = new MarkdownIt({
  html: true,
  highlight: (text, language) =>
    language === 'diff' &&
    markdown.utils
      .escapeHtml(text)
      .replace(/^\+.*/gm, '<span class="added">$&</span>')
      .replace(/^-.*/gm, '<span class="removed">$&</span>'),
});

let pin;
const store = {
  mode: 'writable',
  load: async () => ({ pin }),
  save: async (saved) => void (pin = saved),
};
const hotel = await startHotel();
const options = { urls: [`hotel=${hotel.url}`], store, failOn: 'high' };
await audit(options);
hotel.update();
const report = await audit(options);
hotel.close();

report.accept = { ...report.accept, store: 'cache', cacheKey: 'v2' };
console.log(`<!doctype html><meta charset="utf-8"><style>${STYLE}</style>`);
console.log(markdown.render(formatReport(report, 'markdown')));
