// What the site's scripts give to each other.
type Section = [address: string, page: string, heading: string, text: string, hidden: string];
/** A word that was typed, as one pattern or as the patterns of its parts. */
type Term = RegExp[];
type SavedPlayer = [id: string, moment: string];

interface Window {
  sections?: Section[];
  searchTerms(typed: string): Term[];
  players: { save(): SavedPlayer[]; restore(saved: SavedPlayer[]): void };
}
