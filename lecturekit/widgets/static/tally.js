// What is solved and what is left.
import { make, root } from './dom.js';

function render({ model, el }) {
  const group = (heading, titles) => titles.length && make('div', { class: `lk-${heading.toLowerCase()}` },
    make('div', { class: 'lk-heading' }, heading), make('ul', {}, ...titles.map(html => make('li', { html }))));
  const show = () => {
    const { score, done, left } = model.get('shown');
    const bar = make('progress', { max: done.length + left.length || 1, value: done.length, 'aria-label': 'Questions done' });
    el.replaceChildren(root('tally', make('div', { class: 'lk-title' }, score), bar,
      make('div', { class: 'lk-groups' }, group('Done', done), group('Left', left))));
  };
  model.on('change:shown', show);
  show();
}

export default { render };
