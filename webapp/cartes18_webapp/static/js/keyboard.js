// Safari lays its keyboard over the page, where other browsers make the page shorter. Panels are
// fitted to what stays in view, so that their buttons are never under the keyboard.

export function startKeyboard() {
  const view = visualViewport;
  if (!view) return;
  const fit = () => {
    const { style } = document.documentElement;
    const isCovered = view.scale === 1 && view.height < innerHeight - 1;
    style.setProperty("--visible-top", isCovered ? `${view.offsetTop}px` : null);
    style.setProperty("--visible-height", isCovered ? `${view.height}px` : null);
  };
  view.addEventListener("resize", fit);
  view.addEventListener("scroll", fit);
}
