// A line above a notebook: the button that brings its stills to life, a cell that has failed, or why
// work is not kept.
import { jupyter, make } from './jupyter.js';
import { ourOutputs, VIEW } from './outputs.js';
import { nameOf } from './sheets.js';

const STILLS = 'The labs and questions here are still pictures until the cells have run.';
const KEPT = 'Your answers, tosses and settings are kept.';
const HEIGHT = 44; // px

function goToCell(panel, cell) {
  const notebook = panel.content;
  notebook.deselectAll();
  notebook.activeCellIndex = notebook.widgets.indexOf(cell);
  notebook.scrollToCell(cell, 'center');
  panel.activate();
}

export function addBanner({ kept, runs }) {
  const { panel } = kept;
  const { BoxPanel, Widget } = jupyter.widgets;
  let isRunning = false;
  const runCells = async findCells => {
    isRunning = true;
    show();
    try {
      await runs.runPastErrors(await findCells());
    } finally {
      isRunning = false;
      show();
    }
  };
  const button = (textContent, onclick) => make('button', { className: 'jp-mod-styled jp-mod-accept', textContent, onclick });
  const bringToLife = button('Bring the lesson to life', () => runCells(() => runs.startKernel().then(() => runs.code)));
  const runRest = button('Run the other cells', () => runCells(() => runs.skipped));
  const goToError = button('Go to the cell', () => goToCell(panel, runs.failed[0]));
  const words = make('span');
  const banner = new Widget({ node: make('div', { className: 'lk-banner', role: 'status' }, words, goToError, runRest, bringToLife) });
  panel.contentHeader.addWidget(banner);

  const aboutErrors = ([first, ...others], skipped) => [
    `${nameOf(first, panel.content)}, stopped at an error: ${runs.errorIn(first).split(':')[0]}.`,
    others.length && `So did ${others.length} more.`,
    skipped.length ? 'The cells after it have not run.' : 'Mend it, and run it again.',
  ];
  const show = () => {
    if (panel.isDisposed) return;
    const { record, warning } = kept.state;
    const { failed, skipped } = runs;
    const hasStills = ourOutputs(panel.model).some(({ output }) => !output.data[VIEW]);
    // An error in a cell that was run by itself is in plain view already.
    const hasError = failed.length > 0 && (skipped.length > 0 || failed.some(cell => runs.of(cell).wasPassed));
    const hasWork = record ?? panel.model.getMetadata('lecturekit');
    let sentences = [];
    if (isRunning) sentences = ['Running the cells…'];
    else if (hasError) sentences = aboutErrors(failed, skipped);
    else if (skipped.length) sentences = ['Some cells have not run, because an error stopped them.'];
    else if (hasStills) sentences = [STILLS, hasWork && !warning && KEPT];
    const text = [...sentences, warning].filter(Boolean).join(' ');
    goToError.hidden = isRunning || !hasError;
    runRest.hidden = isRunning || !skipped.length;
    bringToLife.hidden = isRunning || !hasStills || !runRest.hidden;
    if (text === words.textContent && banner.isHidden === !text) return;
    words.textContent = text;
    banner.node.classList.toggle('lk-warning', Boolean(warning) || !goToError.hidden);
    banner.setHidden(!text);
    BoxPanel.setSizeBasis(panel.contentHeader, text ? HEIGHT : 0);
  };
  let timer;
  const showSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(show, 100);
  };
  kept.listeners.add(show);
  runs.listeners.add(showSoon);
  panel.context.model.contentChanged.connect(showSoon);
  show();
}
