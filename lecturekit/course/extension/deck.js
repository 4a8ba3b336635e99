// Shows a notebook's own cells one slide at a time, so that its labs stay live.

const slideType = cell => cell.model.getMetadata('slideshow')?.slide_type;

/** The cells visible at each step. A notebook with no slide types breaks at its headings. */
function steps(cells) {
  const marked = cells.some(cell => ['slide', 'subslide'].includes(slideType(cell)));
  const result = [];
  for (const cell of cells) {
    const type = slideType(cell);
    if (type === 'skip' || type === 'notes') continue;
    const heading = cell.model.type === 'markdown' && cell.model.sharedModel.source.startsWith('#');
    if (!result.length || type === 'slide' || type === 'subslide' || (!marked && heading)) {
      result.push([cell]);
    } else if (type === 'fragment') {
      result.push([...result.at(-1), cell]);
    } else {
      result.at(-1).push(cell);
    }
  }
  return result;
}

/** How many slides a key turns: 0 if the key belongs to the control that has the focus. */
function turnFor({ key, shiftKey, target }) {
  if (key === 'PageDown') return 1;
  if (key === 'PageUp') return -1;
  if (key === ' ') {
    // Space has no use in a slider's or a count's number box.
    const typing = target.closest('.lk-answer, .lk-hands, textarea, [type=checkbox], select') ||
      (target.closest('input') && !target.closest('.lk-slider, .lk-tosses'));
    return typing && !(target.matches('.lk-answer input') && !target.value) ? 0 : shiftKey ? -1 : 1;
  }
  if (target.closest('input, textarea, select, [role=slider], .lk-pad, [contenteditable=true]')) return 0;
  return { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, Home: -1e6, End: 1e6 }[key] ?? 0;
}

export class Deck {
  constructor(panel) {
    this.panel = panel;
    this.notebook = panel.content;
    this.steps = steps(this.notebook.widgets);
    this.running = true;
    this.config = this.notebook.notebookConfig;
    // Otherwise JupyterLab leaves the cells that it thinks are off screen undrawn.
    this.notebook.notebookConfig = { ...this.config, windowingMode: 'none' };
    this.bar = Object.assign(document.createElement('nav'), { className: 'lk-deck-bar' });
    this.bar.ariaLabel = 'Slides';
    this.counter = this.bar.appendChild(document.createElement('span'));
    this.button('Previous', () => this.show(this.index - 1));
    this.button('Next', () => this.show(this.index + 1));
    this.button('Full screen', () => document.documentElement.requestFullscreen());
    this.button('Leave', () => this.leave());
    panel.node.append(this.bar);
    this.takeWindow(true);
    this.listening = new AbortController();
    const options = { capture: true, signal: this.listening.signal };
    window.addEventListener('keydown', event => this.onKey(event), options);
    // A double click would open a Markdown cell for editing.
    window.addEventListener('dblclick', event => event.stopPropagation(), options);
  }

  // Classes are set here because :has() rules would slow every frame of every lab.
  takeWindow(on) {
    this.panel.node.classList.toggle('lk-deck', on);
    for (let node = this.panel.node.parentElement; node; node = node.parentElement) {
      node.classList.toggle('lk-holds-deck', on);
    }
  }

  hideCodeOfPictures() {
    for (const { node, model } of this.notebook.widgets) {
      const kinds = Array.from({ length: model.outputs?.length }, (_, i) => Object.keys(model.outputs.get(i).data));
      const pictured = /image\/|widget-view/.test(kinds) || node.querySelector('.lk-screen-only');
      node.classList.toggle('lk-output-only', Boolean(pictured));
    }
  }

  button(textContent, onclick) {
    this.bar.append(Object.assign(document.createElement('button'), { textContent, onclick }));
  }

  show(index) {
    this.index = Math.max(0, Math.min(index, this.steps.length - 1));
    const visible = this.steps[this.index] ?? [];
    document.activeElement?.blur();
    for (const cell of this.notebook.widgets) {
      cell.node.classList.toggle('lk-on-slide', visible.includes(cell));
    }
    this.hideCodeOfPictures();
    this.notebook.outerNode.scrollTop = 0;
    this.count();
  }

  ready() {
    this.running = false;
    this.hideCodeOfPictures();
    this.count();
  }

  count() {
    const place = `${this.index + 1} / ${this.steps.length}`;
    this.counter.textContent = this.running ? `Running the cells… ${place}` : place;
  }

  onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector('.jp-Dialog')) return;
    const turn = turnFor(event);
    if (turn) {
      event.preventDefault();
      this.show(this.index + turn);
    } else if (event.key === 'Escape') {
      this.leave();
    } else if (event.target.closest('.lk, .jupyter-widgets :is(input, textarea, select, [role=slider])')) {
      return;
    }
    // JupyterLab's one-letter shortcuts would cut or delete cells unseen.
    event.stopPropagation();
  }

  leave() {
    const here = this.steps[this.index]?.[0];
    this.listening.abort();
    this.bar.remove();
    this.takeWindow(false);
    this.notebook.notebookConfig = this.config;
    if (here) this.notebook.scrollToCell(here, 'start');
  }
}
