// A line above a notebook: the button that brings its stills to life, or why work is not kept.
import { jupyter, make } from './jupyter.js';
import { ourOutputs, VIEW } from './outputs.js';

const STILLS = 'The labs and questions here are still pictures until the cells have run.';
const KEPT = 'Your answers, tosses and settings are kept.';

export function addBanner(panel, kept) {
  const { BoxPanel, Widget } = jupyter.widgets;
  const words = make('span');
  const run = make('button', {
    className: 'jp-mod-styled jp-mod-accept',
    textContent: 'Bring the lesson to life',
    async onclick() {
      const session = panel.sessionContext;
      if (!session.session?.kernel) await session.changeKernel({ name: session.specsManager.specs.default });
      jupyter.notebook.NotebookActions.runCells(panel.content, panel.content.widgets, session);
    },
  });
  const banner = new Widget({ node: make('div', { className: 'lk-banner', role: 'status' }, words, run) });
  banner.hide();
  panel.contentHeader.addWidget(banner);
  const show = () => {
    if (panel.isDisposed) return;
    const { record, warning } = kept.state;
    const hasStills = ourOutputs(panel.model).some(({ output }) => !output.data[VIEW]);
    const hasWork = record ?? panel.model.getMetadata('lecturekit');
    const text = [hasStills && STILLS, warning || (hasStills && hasWork && KEPT)].filter(Boolean).join(' ');
    if (text === words.textContent) return;
    words.textContent = text;
    run.hidden = !hasStills;
    banner.node.classList.toggle('lk-warning', Boolean(warning));
    banner.setHidden(!text);
    BoxPanel.setSizeBasis(panel.contentHeader, text ? 44 : 0);
  };
  let timer;
  kept.listeners.add(show);
  panel.context.model.contentChanged.connect(() => {
    clearTimeout(timer);
    timer = setTimeout(show, 100);
  });
}
