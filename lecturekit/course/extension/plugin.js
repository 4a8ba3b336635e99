// Joins our parts to each notebook that is opened, and adds the Present command.
import { addBanner } from './banner.js';
import { borrowModules, jupyter, make } from './jupyter.js';
import { KeptWork } from './kept.js';
import { followRenamedLessons } from './links.js';
import { present, presentOnOpening } from './present.js';
import { Runs } from './runs.js';

const parts = new WeakMap();

/** A download is the file on the server, which would lack the latest answers. */
function saveBeforeDownload(contents, notebooks) {
  const addressOf = contents.getDownloadUrl.bind(contents);
  contents.getDownloadUrl = async path => {
    const panel = notebooks.find(each => each.context.path === path);
    const kept = parts.get(panel)?.kept;
    kept?.embed();
    if (kept?.state.record && panel.model.dirty) await panel.context.save().catch(console.warn);
    return addressOf(path);
  };
}

/** Until a notebook uses lecturekit, nothing in it or on its page is changed. */
function attach(app, panel) {
  const runs = new Runs(panel);
  const kept = new KeptWork(panel, app.serviceManager.serverSettings, () => {
    panel.addClass('lk-notebook');
    runs.keepThroughReloads();
    addBanner({ kept, runs });
    followRenamedLessons(app, panel);
  });
  return { kept, runs };
}

function activate(app, notebooks) {
  const partsOf = panel => {
    if (!parts.has(panel)) parts.set(panel, attach(app, panel));
    return parts.get(panel);
  };
  notebooks.forEach(partsOf);
  notebooks.widgetAdded.connect((_, panel) => partsOf(panel));
  saveBeforeDownload(app.serviceManager.contents, notebooks);
  app.commands.addCommand('lecturekit:present', {
    label: 'Present',
    caption: 'Run this notebook and show it as slides',
    execute: () => notebooks.currentWidget && present(app, partsOf(notebooks.currentWidget)),
  });
  presentOnOpening(app, notebooks, partsOf);
}

export async function load(scope) {
  for (const name of ['notebook.css', 'slides.css', 'sheets.css']) {
    document.head.append(make('link', { rel: 'stylesheet', href: new URL(name, import.meta.url) }));
  }
  await borrowModules(scope);
  return { id: 'lecturekit:plugin', autoStart: true, requires: [jupyter.notebook.INotebookTracker], activate };
}
