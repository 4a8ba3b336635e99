// A question. Python judges every answer.
import { button, make, onEnter, root, textBox } from './dom.js';
import { kernelNotice } from './kernel.js';

const panel = ([kind, html]) => make('div', { class: `lk-reply lk-${kind}` }, make('div', { html }));

function render({ model, el }) {
  const design = model.get('design');
  const ask = (verb, text = '') => {
    notice.waiting(true);
    model.send([verb, text]);
  };
  const check = () => ask('check', answer.value);
  const reveal = () => ask('reveal', hands.value);
  const answer = textBox({ onkeydown: onEnter(check) });
  const placeholder = design.options.length ? 'A: 12; B: 30' : 'guess: hands; guess: hands';
  const hands = textBox({ placeholder, onkeydown: onEnter(reveal) });
  const handsRow = make('label', { class: 'lk-hands', hidden: '' }, 'Hands', hands);
  const askHands = () => {
    handsRow.hidden = false;
    hands.focus();
  };
  const options = design.options.map(([letter, html]) => make('button',
    { type: 'button', class: 'lk-option', value: letter, onclick: () => ask('check', letter) },
    make('b', {}, letter), ' ', make('span', { html })));
  const tools = make('div', { class: 'lk-row' },
    design.takesText && make('label', { class: 'lk-answer' }, 'Your answer', answer),
    design.takesText && button('Check', check, 'lk-main'),
    design.hasHints && button('Hint', () => ask('hint')),
    design.prediction ? button('Reveal', reveal) : button('Solution', () => ask('solution')),
    design.prediction && button('Show of hands', askHands, 'lk-quiet'),
    handsRow);
  const reply = make('div', { role: 'status' });
  const help = make('div', { role: 'status' });
  const box = root('question',
    make('div', { class: 'lk-title' }, make('span', { class: 'lk-kind' }, design.prediction ? 'Predict' : 'Exercise'), ' ', make('span', { html: design.title })),
    make('div', { class: 'lk-wording', html: design.wording }),
    options.length && make('div', { class: 'lk-options' }, ...options),
    tools, reply, help);
  const ending = new AbortController();
  const notice = kernelNotice(model, box, ending.signal);
  const fill = (element, panels) => {
    const content = JSON.stringify(panels);
    if (element.content !== content) element.replaceChildren(...panels.map(panel));
    element.content = content;
  };
  const show = () => {
    const shown = model.get('shown');
    notice.waiting(false);
    fill(reply, shown.reply ? [shown.reply] : []);
    fill(help, shown.help);
    for (const option of options) option.ariaPressed = option.value === shown.chosen;
  };
  model.on('change:shown', show);
  show();
  el.append(box);
  return () => ending.abort();
}

export default { render };
