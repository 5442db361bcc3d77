// Tells a press from a scroll on the button, and a push from a twist or a scroll on the dial.

import { $ } from "./dom.js";

// How far a pointer may stray and still be a tap. A wrong push takes an answer back, so the
// dial is the stricter.
const BUTTON_STRAY_PX = 14;
const DIAL_STRAY_PX = 12;
const CLICK_ANGLE = Math.PI / 6;
const TWIST_BULGE = 0.11; // of its length: that of 50 degrees of a circle
const LEAST_BULGE_PX = 3.5; // a finger wobbles
const SWIPE_WIDTHS = 0.75; // of the knob: by then any twist has bent

// Follows one pointer at a time from its landing on `control`. `begin` is called then, and
// returns what to do as it moves and as it ends; `end` is told whether it was a tap.
function follow(control, strayPx, begin) {
  let gesture = null;

  control.onpointerdown = (event) => {
    if (event.button || gesture) return;
    control.setPointerCapture(event.pointerId);
    gesture = { start: event, strayed: false, ...begin(event) };
  };
  control.onpointermove = (event) => {
    if (event.pointerId !== gesture?.start.pointerId) return;
    const { clientX, clientY } = gesture.start;
    gesture.strayed ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > strayPx;
    gesture.move?.(event);
  };
  control.onpointerup = control.onpointercancel = control.onlostpointercapture = (event) => {
    if (event.pointerId !== gesture?.start.pointerId) return;
    if (event.type === "pointerup") control.onpointermove(event);
    gesture.end(event.type === "pointerup" && !gesture.strayed);
    gesture = null;
  };
  control.oncontextmenu = (event) => event.preventDefault(); // a long touch is still a touch
}

// A finger that lands on the button may be about to scroll, so it presses as it lifts.
// Stopping a clock cannot wait for that: there, as with a mouse, the landing counts.
export function connectButton(device) {
  const button = $("button");
  follow(button, BUTTON_STRAY_PX, ({ pointerType }) => {
    if (pointerType === "mouse" || button.classList.contains("stops")) {
      device.hold("button");
      return { end: () => device.release("button") };
    }
    button.classList.add("touched");
    return {
      end(tapped) {
        button.classList.remove("touched");
        if (tapped) device.tap("button");
      },
    };
  });
}

// Near the middle of the knob an angle means nothing, and is null.
function angleOf(event) {
  const { x, y, width, height } = $("dial").getBoundingClientRect();
  const [dx, dy] = [event.clientX - x - width / 2, event.clientY - y - height / 2];
  return Math.hypot(dx, dy) < width / 5 ? null : Math.atan2(dy, dx);
}

// A straight line also sweeps an angle round the knob, so a path is told by how much it bends.
// Returns "twist", "swipe", or null while it is too short to tell.
function shapeOf(path) {
  const [first, last] = [path[0], path.at(-1)];
  const [dx, dy] = [last.clientX - first.clientX, last.clientY - first.clientY];
  const length = Math.hypot(dx, dy);
  const bulge = Math.max(...path.map(({ clientX, clientY }) => {
    return Math.abs((clientX - first.clientX) * dy - (clientY - first.clientY) * dx) / length;
  }));
  if (bulge > Math.max(LEAST_BULGE_PX, length * TWIST_BULGE)) return "twist";
  return length > $("dial").clientWidth * SWIPE_WIDTHS ? "swipe" : null;
}

// A browser that may scroll from the knob takes every twist that starts upwards for a scroll. So
// the knob keeps all of its touches, and scrolls the page itself for a swipe.
export function connectDial(device) {
  follow($("dial"), DIAL_STRAY_PX, (landing) => {
    const path = [landing];
    const scrolledTo = scrollY;
    const scroll = () => scrollTo(scrollX, scrolledTo + landing.clientY - path.at(-1).clientY);
    let shape = landing.pointerType === "mouse" ? "twist" : null;
    let last = angleOf(landing);
    let twist = 0;
    let turned = false;
    return {
      move(event) {
        path.push(event);
        shape ??= shapeOf(path);
        if (shape === "swipe") return scroll();
        const angle = angleOf(event);
        if (angle !== null && last !== null) {
          const moved = Math.atan2(Math.sin(angle - last), Math.cos(angle - last));
          if (Math.abs(moved) < Math.PI * 0.75) twist += moved; // or it jumped across the middle
        }
        last = angle;
        while (shape === "twist" && Math.abs(twist) >= CLICK_ANGLE) {
          device.turn(twist);
          twist -= Math.sign(twist) * CLICK_ANGLE;
          turned = true;
        }
      },
      end(tapped) {
        if (tapped && !turned) device.tap("dial");
        else if (!shape) scroll();
      },
    };
  });
}
