// Makes up for what Ebitengine and the browsers leave undone round the game's canvas.
"use strict";

function adaptBrowser(canvas) {
  adaptKeys(canvas);
  adaptPointers(canvas);
  adaptGamepads();
  adaptScreen(canvas);
}

function adaptKeys(canvas) {
  addEventListener("keydown", (event) => {
    const shortcut = event.metaKey || (event.ctrlKey && ["KeyR", "KeyL"].includes(event.code));
    if (shortcut || ["F5", "F12"].includes(event.code)) {
      // Ebitengine swallows every key. These stay the browser's.
      event.stopPropagation();
    } else if (event.target !== canvas && canvas.isConnected) {
      // Ebitengine hears only the canvas, which in a frame starts without the focus.
      // It takes the focus with this key, and so never from the page round the frame.
      event.preventDefault();
      canvas.dispatchEvent(new KeyboardEvent("keydown", event));
    }
  }, { capture: true });
}

function adaptPointers(canvas) {
  // The system cancels a touch for a gesture or a call. Ebitengine knows only of its end.
  canvas.addEventListener("touchcancel", ({ targetTouches }) => {
    canvas.dispatchEvent(Object.assign(new Event("touchend"), { targetTouches }));
  });
  // Nor would it hear a mouse button that is let go outside the canvas.
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  // Safari pinches whatever touch-action says.
  addEventListener("gesturestart", (event) => event.preventDefault());
}

// Ebitengine asks for the pads in every frame, and would panic if a host forbade them.
function adaptGamepads() {
  const getGamepads = navigator.getGamepads;
  navigator.getGamepads = () => {
    try {
      return getGamepads.call(navigator);
    } catch {
      navigator.getGamepads = () => [];
      return [];
    }
  };
}

function adaptScreen(canvas) {
  // Ebitengine sizes the canvas from the body's whole CSS pixels, which at a scale of 125%
  // miss the device's. So the game turns its scaling off, and the body gives the device's.
  const inDevicePixels = (side) => ({ get: () => Math.round(canvas.getBoundingClientRect()[side] * devicePixelRatio) });
  Object.defineProperties(document.body, { clientWidth: inDevicePixels("width"), clientHeight: inDevicePixels("height") });
  // A move to another screen can change the scale and nothing else.
  const watchScale = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    dispatchEvent(new Event("resize"));
    watchScale();
  }, { once: true });
  watchScale();
  // An iPhone has no full screen, and Ebitengine would panic on asking for it.
  canvas.requestFullscreen ??= canvas.webkitRequestFullscreen ??
    (() => knifeRunner.warn("This browser has no full screen"));
}
