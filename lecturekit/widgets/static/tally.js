// What is solved and what is left, and the way to start over.
import { button, make, root } from './dom.js';

const CONFIRM = 'Clear your answers, tosses and settings in this notebook? Your code stays, and you can undo this.';

const bar = (value, max, label) => make('progress', { max: max || 1, value, 'aria-label': label });

const group = (heading, titles) => titles.length && make('div', { class: `lk-${heading.toLowerCase()}` },
  make('div', { class: 'lk-heading' }, heading), make('ul', {}, ...titles.map(html => make('li', { html }))));

const standing = ([title, file, done, total]) => make('tr', {},
  make('th', { scope: 'row', title: file }, title), make('td', {}, bar(done, total, title)), make('td', {}, `${done} of ${total}`));

function render({ model, el }) {
  const [body, footer] = [make('div'), make('div', { class: 'lk-row lk-keeping' })];
  const words = text => make('span', { role: 'status' }, text);
  const ask = verb => model.send([verb]);
  const confirm = () => {
    const cancel = button('Cancel', showFooter);
    footer.replaceChildren(words(CONFIRM), button('Clear them', () => ask('start over'), 'lk-main'), cancel);
    cancel.focus();
  };
  const showFooter = () => {
    const { keeping, warning, hasWork, canUndo } = model.get('shown');
    const hadFocus = footer.contains(document.activeElement);
    footer.replaceChildren(...[
      warning ? make('span', { class: 'lk-notice', role: 'status' }, warning) : words(keeping),
      canUndo && button(hasWork ? 'Bring back earlier work' : 'Undo', () => ask('undo'), 'lk-quiet'),
      hasWork && button('Start over', confirm, 'lk-quiet'),
    ].filter(Boolean));
    if (hadFocus) footer.querySelector('button:last-child')?.focus();
  };
  const show = () => {
    const { score, doneLabel, done, left, course, unsaved } = model.get('shown');
    const own = [make('div', { class: 'lk-title' }, course.length ? `This page. ${score}` : score),
      bar(done.length, done.length + left.length, 'Questions done'),
      make('div', { class: 'lk-groups' }, group(doneLabel, done), group('Left', left))];
    const table = make('table', { class: 'lk-course' }, make('caption', { class: 'lk-title' }, 'Questions done in each lesson'), ...course.map(standing));
    body.replaceChildren(...(course.length ? [table, own[0]] : own));
    showFooter();
    // Nothing tells the kernel that the notebook has been saved.
    clearInterval(asking);
    if (unsaved) asking = setInterval(() => inView && ask('look'), 1000);
  };
  let asking;
  let inView = false;
  model.on('change:shown', show);
  show();
  el.append(root('tally', body, footer));
  // The other lessons have kernels of their own, so look again whenever the reader comes back.
  const look = () => model.get('shown').course.length && ask('look');
  const watcher = new IntersectionObserver(entries => {
    inView = entries.at(-1).isIntersecting;
    if (inView) look();
  });
  watcher.observe(el);
  window.addEventListener('focus', look);
  return () => {
    clearInterval(asking);
    watcher.disconnect();
    window.removeEventListener('focus', look);
  };
}

export default { render };
