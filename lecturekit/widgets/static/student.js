// The box for a student's id.
import { button, make, onEnter, root, textBox, write } from './dom.js';
import { kernelNotice } from './kernel.js';

function render({ model, el }) {
  const send = () => {
    notice.waiting(true);
    model.send([id.value.toWellFormed?.() ?? id.value]);
  };
  const id = textBox({ onkeydown: onEnter(send), onchange: send });
  const reply = make('div', { class: 'lk-wording', role: 'status' });
  const row = make('div', { class: 'lk-row' }, make('label', { class: 'lk-answer' }, 'Your id', id), button('Get my numbers', send, 'lk-main'));
  const box = root('question', row, reply);
  const ending = new AbortController();
  const notice = kernelNotice(model, box, ending.signal);
  let student;
  const show = () => {
    const shown = model.get('shown');
    notice.waiting(false);
    if (shown.student !== student) id.value = shown.student;
    student = shown.student;
    write(reply, 'textContent', shown.reply);
  };
  model.on('change:shown', show);
  show();
  el.append(box);
  return () => ending.abort();
}

export default { render };
