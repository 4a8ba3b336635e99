// Runs a notebook and shows it as slides.
import { Deck } from './deck.js';
import { jupyter } from './jupyter.js';

export async function present(kept) {
  const { panel } = kept;
  await kept.ready;
  const deck = new Deck(panel);
  deck.show(0);
  await jupyter.notebook.NotebookActions.runCells(panel.content, panel.content.widgets, panel.sessionContext);
  deck.ready();
}

export function presentOnOpening() {}
