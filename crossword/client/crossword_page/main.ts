/// <reference lib="dom" />
/** The browser client's entry. @module */
import { BrowserGame } from "./browser_game.ts";

const game = new BrowserGame();

// Safari slides the page under its keyboard instead of shrinking it, which hides what is sticky.
visualViewport?.addEventListener("scroll", () => {
  const top = visualViewport!.scale > 1 ? 0 : visualViewport!.offsetTop;
  document.documentElement.style.setProperty("--visible-top", `${top}px`);
});
visualViewport?.addEventListener("resize", () => visualViewport!.scale <= 1 && game.reveal());
