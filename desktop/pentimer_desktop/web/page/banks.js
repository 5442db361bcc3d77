// Shows each side's time. While the clock runs, the mover's is as good as the yellow button.

import { $, element } from "./dom.js";

const box = $("banks");

// Each bank is [name, time, whether it is to move].
export function showBanks(banks) {
  if (box.children.length !== banks.length) {
    box.replaceChildren(...banks.map(() => element("button")));
    for (const bank of box.children) bank.append(element("bdi"), element("b"));
    box.style.setProperty("--columns", banks.length > 4 || banks.length === 3 ? 3 : 2);
  }
  box.style.setProperty("--letters", Math.max(0, ...banks.map(([, time]) => time.length)));
  banks.forEach(([name, time, isMover], n) => {
    const bank = box.children[n];
    bank.firstChild.textContent = name;
    bank.lastChild.textContent = time;
    bank.classList.toggle("mover", isMover);
  });
}

export function connectBanks(press) {
  function endMove({ target }) {
    const bank = target.closest(".running .mover");
    if (!bank) return;
    bank.classList.remove("mover"); // so that a second tap does not end the other side's move
    press();
  }

  box.onpointerdown = (event) => event.button || endMove(event);
  box.onclick = (event) => event.detail || endMove(event); // keys and screen readers
}
