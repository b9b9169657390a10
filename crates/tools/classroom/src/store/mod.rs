//! The class, as plain files.
//!
//! ```text
//! FOLDER/.classroom/class.json      the class's code and the teacher's key
//! FOLDER/.classroom/removed/        the folders of students who were removed
//! FOLDER/STUDENT/.name              the name, which a folder's name cannot always be
//! FOLDER/STUDENT/.student.json      the personal code, the token, and answers to predictions
//! FOLDER/STUDENT/CRATE/             a crate, as `cargo course new` makes it
//! FOLDER/STUDENT/CRATE/.classroom/  its versions and its marks
//! ```

pub mod class;
pub mod disk;
pub mod history;
pub mod marks;
pub mod names;
pub mod paths;
pub mod student;
pub mod student_crate;
