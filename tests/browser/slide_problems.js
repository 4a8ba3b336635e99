// What is wrong with the slide on show.
() => {
    const problems = [];
    const outer = document.querySelector('.lk-deck .jp-WindowedPanel-outer');
    const edge = outer.getBoundingClientRect();
    if (outer.scrollHeight > outer.clientHeight + 1) problems.push('it scrolls');
    let shown = 0;
    for (const cell of outer.querySelectorAll('.lk-on-slide')) {
        const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) {
            const { data, parentElement: element } = texts.currentNode;
            if (!data.trim() || !element.checkVisibility() || element.closest('mjx-container')) continue;
            const range = document.createRange();
            range.selectNode(texts.currentNode);
            const box = range.getBoundingClientRect();
            const scale = element.closest('svg')?.getScreenCTM().a;
            const size = parseFloat(getComputedStyle(element).fontSize) * (scale ?? 1);
            if (size < (scale ? 18 : 24) - 0.01) problems.push(`${size}px: ${data}`);
            if (box.right > edge.right || box.bottom > edge.bottom || box.top < edge.top) problems.push(`cut off: ${data}`);
            shown++;
        }
        for (const element of cell.querySelectorAll('mjx-math, img')) {
            const box = element.getBoundingClientRect();
            if (box.right > edge.right || box.bottom > edge.bottom) problems.push(`cut off: ${element.tagName}`);
            // A still is 7.2 inches wide, with text of 11 pt or more.
            if (element.tagName === 'IMG' && box.width / 7.2 / 72 * 11 < 18) problems.push('small still');
            shown++;
        }
    }
    return shown ? problems : ['it is empty'];
}
