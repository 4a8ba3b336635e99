// Times a key press until the frame that shows its result has been painted.
window.stopwatch = (output, selector) => {
  const content = () => {
    const element = output.querySelector(selector);
    return element?.tagName === 'IMG' ? element.src : element?.innerHTML;
  };
  const before = content();
  window.lap = new Promise(resolve => {
    let pressed;
    window.addEventListener('keydown', event => (pressed = event.timeStamp), { capture: true, once: true });
    const finish = () => {
      observer.disconnect();
      window.canvasPainted = null;
      // A message posted in an animation frame is delivered after that frame's paint.
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now() - pressed);
        channel.port2.postMessage(0);
      });
    };
    const observer = new MutationObserver(async () => {
      const now = content();
      if (!now || now === before) return;
      await output.querySelector(selector).decode?.();
      finish();
    });
    if (selector === 'canvas') window.canvasPainted = finish;
    else observer.observe(output, { childList: true, subtree: true, attributes: true });
    // Some steps leave the picture as it was.
    setTimeout(() => {
      observer.disconnect();
      resolve(null);
    }, 1500);
  });
};

const drawImage = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (...args) {
  drawImage.apply(this, args);
  window.canvasPainted?.();
};

window.bytesReceived = 0;
window.WebSocket = class extends WebSocket {
  constructor(...args) {
    super(...args);
    this.addEventListener('message', ({ data }) => (window.bytesReceived += data.byteLength ?? data.length));
  }
};
