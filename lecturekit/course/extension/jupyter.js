// JupyterLab's own modules, which it shares with its extensions.

const NAMES = {
  services: '@jupyterlab/services',
  notebook: '@jupyterlab/notebook',
  apputils: '@jupyterlab/apputils',
  widgets: '@lumino/widgets',
};

export const jupyter = {};

export async function borrowModules(scope) {
  await Promise.all(Object.entries(NAMES).map(async ([short, name]) => {
    const versions = Object.values(scope[name]);
    const version = versions.find(each => each.loaded) ?? versions[0];
    jupyter[short] = (await version.get())();
  }));
}

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}
