// The true limit: a slider that swaps two ready pictures, with no kernel.
export default {
  render({ model, el }) {
    el.innerHTML = `<input type="range" min="0" max="100" value="0">
      <div class="picture" style="width: 540px; height: 315px; contain: strict"></div>`;
    const [slider, picture] = el.children;
    slider.oninput = () => (picture.innerHTML = model.get('pictures')[slider.value % 2]);
    slider.onkeydown = event => event.stopPropagation();
    slider.oninput();
  },
};
