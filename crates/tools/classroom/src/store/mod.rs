//! The class, as plain files.
//!
//! ```text
//! FOLDER/.classroom/class.json      the class's name and code, the teacher's key, and today's work
//! FOLDER/.classroom/gallery/        a copy of each game that is shown
//! FOLDER/.classroom/removed/        the folders of students who were removed
//! FOLDER/STUDENT/.name              the name, which a folder's name cannot always be
//! FOLDER/STUDENT/.student.json      the personal code
//! FOLDER/STUDENT/.tokens.json       a token for each device that is signed in
//! FOLDER/STUDENT/.answers.json      answers to predictions
//! FOLDER/STUDENT/CRATE/             a crate
//! FOLDER/STUDENT/CRATE/.classroom/  its versions, its marks and the teacher's comment
//! FOLDER/STUDENT/passed.EXERCISE/   a copy of the crate that passed, which nobody can edit
//! ```

pub mod class;
pub mod disk;
pub mod gallery;
pub mod history;
pub mod keys;
pub mod marks;
mod migration;
pub mod names;
pub mod paths;
pub mod student;
pub mod student_crate;
pub mod work;
