// What a player gives to the scripts of its page.
interface Window {
  game: { trace(): string; replay(): string; link(): string };
}
