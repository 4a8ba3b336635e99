// Fits a slide's cells to the screen, and reveals them a step at a time.
import { isFragment } from './slides.js';

// Sizes of text, in thirtieths of a 16:9 screen's height. Below the least, a slide scrolls.
const LEAST = 0.7;
const MOST = { lab: 0.9, picture: 1, title: 1.35, text: 1.4, predict: 2, exercise: 2 };

/** Give the slide in `root` the largest text at which it fits. */
export function fit(root, kind) {
  const window = root.ownerDocument.defaultView;
  const outer = root.querySelector('.jp-WindowedPanel-outer');
  // A 4:3 screen has height to spare, and so takes slightly larger text for its width.
  const unit = Math.min(window.innerHeight / 30, window.innerWidth / 48);
  const wide = [...outer.querySelectorAll('.lk-on-slide :is(mjx-math > *, table)')];
  const fits = size => {
    root.style.setProperty('--lk-size', `${(size * unit).toFixed(2)}px`);
    const edge = outer.getBoundingClientRect().right - parseFloat(window.getComputedStyle(outer).paddingRight) / 2;
    return outer.scrollHeight <= outer.clientHeight + 1 && wide.every(each => each.getBoundingClientRect().right <= edge);
  };
  root.style.setProperty('--lk-room', `${outer.clientHeight}px`);
  let [low, high] = [LEAST, MOST[kind]];
  if (fits(high)) return;
  while (high - low > 0.02) {
    const middle = (low + high) / 2;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  fits(low);
}

/** What each step of a slide adds: a fragment, a line of a derivation, or the words after one. */
export function stepsOf(slide) {
  const steps = [[]];
  let afterDerivation = false;
  for (const cell of slide.cells) {
    if ((isFragment(cell) && cell !== slide.cells[0]) || afterDerivation) steps.push([]);
    afterDerivation = false;
    steps.at(-1).push(cell.node);
    for (const block of cell.node.querySelectorAll('.jp-MarkdownOutput > *')) {
      if (afterDerivation) steps.push([]);
      steps.at(-1).push(block);
      const lines = [...block.querySelectorAll('mjx-container[display] > mjx-math > mjx-mtable > mjx-table > mjx-itable > *')];
      steps.push(...lines.slice(1).map(line => [line]));
      const reasons = lines.map(line => line.children[3]).filter(Boolean);
      if (reasons.some(each => each.querySelector('mjx-mtext'))) for (const each of reasons) each.classList.add('lk-reason');
      afterDerivation = lines.length > 1;
    }
  }
  return steps;
}

/** Later steps keep their room, so that nothing moves as they appear. */
export function reveal(steps, reached) {
  steps.forEach((elements, step) => {
    for (const element of elements) element.classList.toggle('lk-later', step > reached);
  });
}
