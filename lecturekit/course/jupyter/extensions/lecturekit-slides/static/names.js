// Gives screen readers what JupyterLab and ipywidgets leave out: the names and values of
// slider handles, and the alt text that a still carries in its metadata.

function set(element, name, value) {
  if (value && element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function nameSliders() {
  for (const handle of document.querySelectorAll('.lk-lab [role=slider]')) {
    set(handle, 'aria-label', handle.closest('.widget-slider').querySelector('label')?.textContent);
    set(handle, 'aria-valuetext', handle.closest('.lk-slider')?.querySelector('input').value);
  }
}

function nameStills(panel) {
  if (!panel?.node.querySelector('.jp-RenderedImage img:not([alt])')) return;
  for (const { outputArea } of panel.content.widgets) {
    outputArea?.widgets.forEach((output, index) => {
      const image = output.node.querySelector('.jp-RenderedImage img');
      if (image) set(image, 'alt', outputArea.model.get(index).metadata['image/png']?.alt);
    });
  }
}

export function nameThings(currentNotebook) {
  let waiting = false;
  new MutationObserver(() => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      nameSliders();
      nameStills(currentNotebook());
    }, 150);
  }).observe(document.body, { childList: true, subtree: true });
}
