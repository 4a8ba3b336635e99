// The Present command, and opening straight into it for `lecturekit present`.
import { Deck } from './deck.js';
import { nameStillsOf } from './stills.js';

const watched = new WeakMap();

/** The ids of the cells that this page has sent to the notebook's present kernel. */
function cellsRun(panel) {
  if (!watched.has(panel)) {
    const ids = new Set();
    const session = panel.sessionContext;
    const listen = () => {
      ids.clear();
      session.session?.anyMessage.connect((_, { msg }) => {
        if (msg.header.msg_type === 'execute_request') ids.add(msg.metadata.cellId);
      });
    };
    session.kernelChanged.connect(listen);
    session.statusChanged.connect((_, status) => status.endsWith('restarting') && ids.clear());
    listen();
    watched.set(panel, ids);
    nameStillsOf(panel);
  }
  return watched.get(panel);
}

/** Run only the cells that have not run, so that tosses already typed in are kept. */
async function present(app, panel) {
  await panel.context.ready;
  await panel.sessionContext.ready;
  const notebook = panel.content;
  const deck = new Deck(panel);
  const pending = [];
  notebook.deselectAll();
  notebook.widgets.forEach((cell, index) => {
    if (cell.model.type === 'markdown') cell.rendered = true;
    if (cell.model.type === 'code' && !cellsRun(panel).has(cell.model.id)) {
      notebook.activeCellIndex = index;
      pending.push(app.commands.execute('notebook:run-cell'));
    }
  });
  deck.show(0);
  await Promise.allSettled(pending);
  deck.ready();
}

export const plugin = {
  id: 'lecturekit-slides:plugin',
  autoStart: true,
  activate(app) {
    const current = () => (app.shell.currentWidget?.content?.activeCell ? app.shell.currentWidget : null);
    app.shell.currentChanged.connect(() => {
      if (app.shell.currentWidget?.content?.notebookConfig) cellsRun(app.shell.currentWidget);
    });
    app.commands.addCommand('lecturekit:present', {
      label: 'Present',
      caption: 'Run this notebook and show it as slides',
      execute: () => current() && present(app, current()),
    });

    const path = JSON.parse(document.getElementById('jupyter-config-data').textContent).lecturekitPresent;
    if (path) {
      app.restored.then(async () => {
        const panel = await app.commands.execute('docmanager:open', { path });
        await panel.revealed;
        await present(app, panel);
      });
    }
  },
};
