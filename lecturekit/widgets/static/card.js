// A question. Python judges every answer.
import { button, make, onEnter, root, textBox, write } from './dom.js';
import { kernelNotice } from './kernel.js';

const ROUNDS = ['First vote', 'Second vote'];

const panel = ([kind, html]) => make('div', { class: `lk-reply lk-${kind}` }, make('div', { html }));

function chart({ rows, totals }) {
  const bar = (count, width, round) => make('div', { class: `lk-bar lk-round-${round}` }, make('span', { style: `--width: ${width}` }), `${count}`);
  const row = ({ label, counts, widths, right }) => make('tr', { class: right && 'lk-truth' },
    make('th', { scope: 'row', html: label }),
    make('td', {}, ...counts.map((count, round) => bar(count, widths[round], round))),
    make('td', {}, right && '✓ the answer'));
  const key = totals.map((total, round) => make('span', { class: `lk-round-${round}` }, `${ROUNDS[round]}: ${total} ${total === 1 ? 'hand' : 'hands'}`));
  return make('table', { class: 'lk-votes' }, make('caption', {}, ...key), ...rows.map(row));
}

/** Drawing again what is already there would repeat it to a screen reader. */
function fill(element, items, draw) {
  const content = JSON.stringify(items);
  if (element.content !== content) element.replaceChildren(...items.map(draw));
  element.content = content;
}

function render({ model, el }) {
  const design = model.get('design');
  const ask = (verb, text = '') => {
    notice.waiting(true);
    model.send([verb, text]);
  };
  const check = () => ask('check', answer.value);
  const vote = () => ask('vote', hands.value);
  const [opening, closing] = design.prediction ? ['Reveal', 'Hide the answer'] : ['Solution', 'Hide the solution'];
  const toggle = button(opening, () => {
    if (model.get('shown').open) ask('hide');
    else ask(design.prediction ? 'reveal' : 'solution', hands.value);
  });
  const answer = textBox({ onkeydown: onEnter(check) });
  const placeholder = design.options.length ? 'A: 12; B: 30' : 'guess: hands; guess: hands';
  const hands = textBox({ placeholder, onkeydown: onEnter(vote) });
  const showVote = button('Show the vote', vote);
  const unvote = button('Remove the vote', () => ask('unvote'), 'lk-quiet');
  const handsRow = make('div', { class: 'lk-row lk-voting', hidden: '' }, make('label', { class: 'lk-hands' }, 'Hands', hands), showVote, unvote);
  const askHands = () => {
    handsRow.hidden = false;
    hands.focus();
  };
  const options = design.options.map(([letter, html]) => make('button',
    { type: 'button', class: 'lk-option', value: letter, onclick: () => ask('check', letter) },
    make('b', {}, letter), ' ', make('span', { html })));
  const can = verb => design.verbs.includes(verb);
  const back = button('Back to the first numbers', () => ask('return'), 'lk-quiet');
  const wording = make('div', { class: 'lk-wording', 'aria-live': 'polite' });
  const choices = make('div', { class: 'lk-options' }, ...options);
  const tools = make('div', { class: 'lk-row' },
    design.takesText && make('label', { class: 'lk-answer' }, 'Your answer', answer),
    design.takesText && button('Check', check, 'lk-main'),
    design.hasHints && button('Hint', () => ask('hint')),
    can('solution') && toggle,
    can('practise') && button('Try other numbers', () => ask('practise'), 'lk-quiet lk-practise'),
    back,
    can('vote') && (design.takesText || options.length) && button('Show of hands', askHands, design.prediction ? 'lk-quiet' : 'lk-quiet lk-in-class'));
  const [reply, votes, help, failure] = ['', 'lk-chart', '', 'lk-notice'].map(name => make('div', { class: name, role: 'status' }));
  const box = root('question',
    make('div', { class: 'lk-title' }, make('span', { class: 'lk-kind' }, design.prediction ? 'Predict' : 'Exercise'), ' ', make('span', { html: design.title })),
    wording,
    options.length && choices,
    handsRow, votes, tools, reply, help, failure);
  const ending = new AbortController();
  const notice = kernelNotice(model, box, ending.signal);
  let before = {};
  const show = () => {
    const shown = model.get('shown');
    notice.waiting(false);
    if (shown.wording !== before.wording) wording.innerHTML = shown.wording;
    tools.hidden = choices.hidden = shown.waiting;
    if (document.activeElement === back && !shown.practising) answer.focus();
    back.hidden = !shown.practising;
    fill(reply, shown.reply ? [shown.reply] : [], panel);
    fill(help, shown.help, panel);
    fill(votes, shown.votes ? [shown.votes] : [], chart);
    write(failure, 'textContent', shown.failure);
    write(toggle, 'textContent', shown.open ? closing : opening);
    // The learner may be typing the next answer already.
    if (shown.asked !== before.asked || (shown.answer !== before.answer && document.activeElement !== answer)) answer.value = shown.answer;
    if (shown.counted) {
      hands.value = '';
      // Out of the box, so that a clicker's keys are not typed into it.
      if (document.activeElement === hands) showVote.focus();
    }
    if (shown.votes) handsRow.hidden = false;
    unvote.hidden = !shown.votes;
    box.classList.toggle('lk-voted', Boolean(shown.votes));
    for (const option of options) option.ariaPressed = option.value === shown.chosen;
    before = shown;
  };
  model.on('change:shown', show);
  show();
  el.append(box);
  return () => ending.abort();
}

export default { render };
