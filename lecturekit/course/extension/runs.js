// Which of a notebook's cells its kernel has run, with what code. This outlasts a reload.
import { jupyter } from './jupyter.js';
import { isWidget, outputsOf } from './outputs.js';
import { hasTag, sourceOf } from './slides.js';

export class Runs {
  constructor(panel) {
    this.panel = panel;
    this.byCell = {};
    const asked = new Map();
    const hear = (_, { msg: { header, parent_header: request, metadata, content } }) => {
      if (header.msg_type === 'execute_request' && metadata.cellId) asked.set(header.msg_id, [metadata.cellId, content.code]);
      if (header.msg_type === 'input_request') this.onPrompt?.(this.code.find(cell => cell.model.id === asked.get(request.msg_id)?.[0]));
      if (header.msg_type === 'input_reply') this.onPrompt?.();
      if (header.msg_type !== 'execute_reply' || !asked.has(request.msg_id)) return;
      const [id, code] = asked.get(request.msg_id);
      asked.delete(request.msg_id);
      this.turnTo(header.session);
      if (content.status === 'ok' || content.status === 'error') {
        this.byCell[id] = { code, count: content.execution_count, error: content.ename && `${content.ename}: ${content.evalue}` };
      } else {
        delete this.byCell[id];
      }
      sessionStorage.setItem(this.key, JSON.stringify(this.byCell));
    };
    const session = panel.sessionContext;
    session.kernelChanged.connect((_, { newValue }) => newValue?.anyMessage.connect(hear));
    session.session?.kernel?.anyMessage.connect(hear);
  }

  /** A kernel keeps its id through a restart, but its messages then name a new session. */
  turnTo(session) {
    if (this.key === `lecturekit runs ${session}`) return;
    this.key = `lecturekit runs ${session}`;
    this.byCell = JSON.parse(sessionStorage.getItem(this.key)) ?? {};
  }

  /** The last run of a cell, if it was of the code that the cell has now. */
  of(cell) {
    const run = this.byCell[cell.model.id];
    return run?.code === sourceOf(cell) ? run : undefined;
  }

  errorIn(cell) {
    return !hasTag(cell, 'raises-exception') && this.of(cell)?.error;
  }

  /** Whether what a cell shows came from that run, and not from the saved file. */
  isShown(cell) {
    const run = this.of(cell);
    return Boolean(run) && !this.errorIn(cell) && (cell.model.executionCount === run.count || outputsOf(cell.model).some(isWidget));
  }

  get code() {
    return this.panel.content.widgets.filter(cell => cell.model.type === 'code' && sourceOf(cell).trim());
  }

  /** The first cell that is new, edited, failed or older than the one above it, and all after it. */
  async outOfDate() {
    const session = this.panel.sessionContext;
    await session.ready;
    if (!session.session?.kernel) await session.changeKernel({ name: session.specsManager.specs.default });
    // The reply comes after those of any cells that are running now.
    this.turnTo((await session.session.kernel.requestCommInfo({})).header.session);
    const { code } = this;
    const deleted = Object.keys(this.byCell).filter(id => !code.some(cell => cell.model.id === id));
    for (const id of deleted) delete this.byCell[id];
    if (deleted.length) return code; // what a deleted cell set may have been set above it too
    const first = code.findIndex((cell, index) => !this.isShown(cell) || (index && this.of(cell).count < this.of(code[index - 1]).count));
    return first < 0 ? [] : code.slice(first);
  }

  /** Resolves to the cell that stopped the others, if one did. */
  async run(cells) {
    if (cells.length) await jupyter.notebook.NotebookActions.runCells(this.panel.content, cells, this.panel.sessionContext);
    return cells.find(cell => this.errorIn(cell));
  }
}
