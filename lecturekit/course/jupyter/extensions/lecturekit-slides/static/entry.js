// JupyterLab loads an extension through this small interface, which a bundler usually writes.
{
  const here = document.currentScript.src;
  const beside = name => new URL(name, here).href;

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB['lecturekit-slides'] = {
    init() {},
    async get() {
      const styles = Object.assign(document.createElement('link'), { rel: 'stylesheet' });
      styles.href = beside('slides.css');
      document.head.append(styles);
      const { plugin } = await import(beside('plugin.js'));
      return () => ({ __esModule: true, default: plugin });
    },
  };
}
