// Says so when the kernel is not answering.
import { make, write } from './dom.js';

const PATIENCE = 3000;
const GONE = 'The kernel has stopped or restarted, so this no longer answers: choose Run ▸ Run All Cells.';
const SLOW = 'Waiting for the kernel. If it stays stuck, interrupt it; if it has restarted, run all the cells.';

/** A notice for `box`. Call `waiting(true)` after asking something, and `waiting(false)` on the answer. */
export function kernelNotice(model, box, signal, onGone) {
  const notice = make('div', { class: 'lk-notice', role: 'status' });
  let timer;
  let gone = false;
  const stop = () => {
    gone = true;
    write(notice, 'textContent', GONE);
    onGone?.();
    for (const control of box.querySelectorAll('button, input, select, textarea')) control.disabled = true;
  };
  // Only JupyterLab and Notebook show us their kernel. Elsewhere the wait has to tell.
  const kernel = model.widget_manager?.kernel;
  const onStatus = (_, status) => /restarting|dead|terminating/.test(status) && stop();
  kernel?.statusChanged?.connect(onStatus);
  kernel?.disposed?.connect(stop);
  signal.addEventListener('abort', () => {
    kernel?.statusChanged?.disconnect(onStatus);
    kernel?.disposed?.disconnect(stop);
  });
  box.prepend(notice);
  return {
    waiting(isWaiting) {
      if (gone) return;
      if (isWaiting) {
        timer ??= setTimeout(() => gone || write(notice, 'textContent', SLOW), PATIENCE);
      } else {
        clearTimeout(timer);
        timer = undefined;
        write(notice, 'textContent', '');
      }
    },
  };
}
