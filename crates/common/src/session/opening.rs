//! How a session begins. Each field is the flag, or the link's field, of the same name.

#[derive(Clone, Default)]
pub struct Opening {
    pub lab: bool,
    pub projector: bool,
    /// The names of the lab's views to switch on, and off.
    pub show: Vec<String>,
    pub hide: Vec<String>,
    pub at: Option<u64>,
    pub pause: Option<u64>,
    pub frames: Option<u64>,
}
