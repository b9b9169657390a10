// What the site's sections.js gives to its search.
type Section = [address: string, page: string, heading: string, text: string, hidden: string];

interface Window {
  sections?: Section[];
}
