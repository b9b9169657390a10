//! The site's languages, and where each one's pages are.

use language::Language;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edition {
    English,
    Chinese,
}

impl Edition {
    /// Those that have a front page.
    pub fn all_in(root: &Path) -> Vec<Edition> {
        let all = [Edition::English, Edition::Chinese].into_iter();
        all.filter(|edition| root.join(edition.front_page()).is_file()).collect()
    }

    /// The one that a file of the repository belongs to.
    pub fn of(path: &str) -> Edition {
        if path.starts_with(Edition::Chinese.docs()) { Edition::Chinese } else { Edition::English }
    }

    pub fn other(self) -> Edition {
        self.choose(Edition::Chinese, Edition::English)
    }

    pub fn code(self) -> &'static str {
        self.language().tag()
    }

    fn language(self) -> Language {
        self.choose(Language::English, Language::Chinese)
    }

    pub fn own_name(self) -> &'static str {
        self.choose("English", "中文")
    }

    pub fn front_page(self) -> &'static str {
        self.choose("README.md", "docs/zh/README.md")
    }

    /// Its folder in the repository.
    pub fn docs(self) -> &'static str {
        self.choose("docs/", "docs/zh/")
    }

    /// Its folder in the site.
    pub fn folder(self) -> &'static str {
        self.choose("", "zh/")
    }

    pub fn html_language(self) -> &'static str {
        self.choose("en", "zh-Hans")
    }

    /// Both editions are made in one run, so each speaks its language only while it is made.
    pub fn in_its_language<T>(self, work: impl FnOnce() -> T) -> T {
        let of_the_terminal = Language::current();
        self.language().speak();
        let result = work();
        of_the_terminal.speak();
        result
    }

    fn choose<T>(self, english: T, chinese: T) -> T {
        match self {
            Edition::English => english,
            Edition::Chinese => chinese,
        }
    }
}
