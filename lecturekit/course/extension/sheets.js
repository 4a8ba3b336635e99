// What may cover a slide: the overview, the list of keys, a blank screen, or a question to the presenter.
import { make } from './jupyter.js';
import { KEYS } from './keys.js';
import { sourceOf } from './slides.js';

export const KINDS = { lab: 'Lab', predict: 'Predict', exercise: 'Exercise', picture: 'Picture' };

const sheet = (name, label, ...children) => make('div', { className: `lk-sheet lk-${name}`, role: 'dialog', ariaLabel: label, tabIndex: -1 }, ...children);

export const blank = () => sheet('blank', 'Blank screen');

export const keyList = () => sheet('keys', 'Keys', make('h2', {}, 'Keys'),
  make('dl', {}, ...KEYS.flatMap(([keys, does]) => [make('dt', {}, keys), make('dd', {}, does)])));

export function overview(slides, index, goTo) {
  const tiles = slides.map((slide, each) => make('button',
    { className: `lk-tile lk-is-${slide.look().kind}`, ariaCurrent: each === index ? 'true' : null, onclick: () => goTo(each) },
    make('small', {}, make('b', {}, `${each + 1}`), ' ', KINDS[slide.kind]), make('span', {}, slide.title.replace(/[$*`]/g, ''))));
  const grid = make('div', { className: 'lk-tiles' }, ...tiles);
  const move = key => {
    const across = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
    const step = { ArrowRight: 1, ArrowLeft: -1, ArrowDown: across, ArrowUp: -across }[key];
    tiles[tiles.indexOf(document.activeElement) + step]?.focus();
  };
  return Object.assign(sheet('overview', 'Overview', grid), { move });
}

/** `choices` are the buttons' words, and what each does. */
export const dialog = (heading, lines, choices) => sheet('dialog', heading, make('div', {},
  make('h2', {}, heading), ...lines.map(line => make('p', {}, line)),
  make('div', {}, ...Object.entries(choices).map(([textContent, onclick]) => make('button', { textContent, onclick })))));

/** The room may be watching, so a line is cut short before any argument of a call. */
export function nameOf(cell, notebook) {
  const opening = sourceOf(cell).trim().split('\n')[0].match(/^[^,]{0,50}/)[0];
  return `Cell ${notebook.widgets.indexOf(cell) + 1}, which begins “${opening}”`;
}
