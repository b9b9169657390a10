//! Lists of numbers, by name: the form in which a link carries how a run was being looked at.

#[derive(Clone, Default)]
pub struct Saved(pub Vec<(String, Vec<f64>)>);

impl Saved {
    pub fn put(&mut self, name: &str, numbers: &[f64]) {
        self.0.push((name.to_string(), numbers.to_vec()));
    }

    /// Of two with one name, the later wins.
    pub fn list(&self, name: &str) -> Option<&[f64]> {
        let found = self.0.iter().rfind(|(other, _)| other.eq_ignore_ascii_case(name));
        found.map(|(_, numbers)| &numbers[..])
    }

    /// Nothing, unless there are just so many, and all are finite.
    pub fn get<const N: usize>(&self, name: &str) -> Option<[f64; N]> {
        let numbers = self.list(name).filter(|list| list.iter().all(|number| number.is_finite()));
        numbers?.try_into().ok()
    }

    pub fn number(&self, name: &str) -> Option<f64> {
        self.get(name).map(|[number]| number)
    }

    pub fn switch(&self, name: &str) -> Option<bool> {
        self.number(name).map(|number| number != 0.0)
    }
}
